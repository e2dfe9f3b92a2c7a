"""Internal. exec, attach and port-forward, over SPDY and WebSocket. No process of the host is ever run."""

from hollownode.node.kubelet.server.streams.routes import STREAM_ROUTES, serve_stream

__all__ = ["STREAM_ROUTES", "serve_stream"]
