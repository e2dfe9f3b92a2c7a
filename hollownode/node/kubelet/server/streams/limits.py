"""How much one connection may ask of the process that runs every node."""

MAX_FRAME = 4 * 2**20
"""A SPDY data frame, or a WebSocket message."""
MAX_HEADERS = 16 * 2**10
"""A SPDY control frame, and its headers once they are decompressed."""
MAX_STREAMS = 512
MAX_PORTS = 32
"""In one WebSocket port-forward, which opens them all at once."""
MAX_UNREAD = 2**20
"""With this much input waiting for its readers, no more is taken from the connection."""
MAX_TEXT = 2**20
"""What a command is given at once, and what `/run` collects of its output."""
CHUNK = 32 * 2**10

# The defaults of a container runtime's streaming server.
IDLE_SECONDS = 4 * 3600
CREATION_SECONDS = 30


class FramingError(Exception):
    """The client broke the protocol or a limit, which ends its connection."""
