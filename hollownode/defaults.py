"""The defaults that the command line and the Python API share."""

DEFAULT_PROFILE = "gce-realistic"
DEFAULT_FLEET = "hollow"
DEFAULT_NODES = 10
WAIT_SECONDS = 600
