"""An aiohttp server that ends a handler when its client leaves, and does not log what a client did wrong."""

import logging
from collections.abc import Awaitable, Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

IDLE_SECONDS = 90
MAX_REQUEST_LINE = 2**20  # as in a kubelet. An exec has its whole script in the URL.


def _is_our_fault(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))


log = logging.getLogger(__name__)
log.addFilter(_is_our_fault)


def http_server(handle: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> web.Server:
    return web.Server(
        handle,
        access_log=None,
        logger=log,
        keepalive_timeout=IDLE_SECONDS,
        handler_cancellation=True,
        max_line_size=MAX_REQUEST_LINE,
        auto_decompress=False,
    )
