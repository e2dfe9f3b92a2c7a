"""Where our log goes. Libraries are never asked for their debug lines, as those may hold credentials."""

import logging

FORMAT, TIME_FORMAT = "%(asctime)s %(message)s", "%H:%M:%S"
OURS = logging.getLogger("hollownode")


def log_to_stderr(level: int) -> None:
    logging.basicConfig(format=FORMAT, datefmt=TIME_FORMAT)
    OURS.setLevel(level)
