"""The paths of the streaming routes: `/ROUTE/NAMESPACE/POD[/UID]/CONTAINER`, where port-forward has no container."""

from collections.abc import Callable

from aiohttp import web

from hollownode.client.limits import Pacer
from hollownode.node.kubelet.pods import PodDriver
from hollownode.node.kubelet.server.logs import find_pod
from hollownode.node.kubelet.server.streams.attach import attach_to
from hollownode.node.kubelet.server.streams.call import StreamCall
from hollownode.node.kubelet.server.streams.exec import exec_in, run_in
from hollownode.node.kubelet.server.streams.port_forward import port_forward
from hollownode.node.kubelet.server.streams.remote_command import stream_options

STREAM_ROUTES = {"exec": ("GET", "POST"), "attach": ("GET", "POST"), "portForward": ("GET", "POST"), "run": ("POST",)}


async def serve_stream(
    request: web.BaseRequest, route: str, names: list[str], pods: PodDriver, pacer: Pacer, is_up: Callable[[], bool]
) -> web.StreamResponse:
    of_pod, container = (names, "") if route == "portForward" else (names[:-1], "".join(names[-1:]))
    if len(of_pod) not in (2, 3):
        raise web.HTTPNotFound(text="404: Page Not Found")
    if request.method not in STREAM_ROUTES[route]:
        raise web.HTTPMethodNotAllowed(request.method, STREAM_ROUTES[route])
    options = stream_options(request) if route in ("exec", "attach") else None
    if not (pod := find_pod(pods.manager, *of_pod[:2])):
        raise web.HTTPNotFound(text="pod does not exist")
    call, uid = StreamCall(request, pods, pod, pacer, is_up), "".join(of_pod[2:])
    if options:
        return await (exec_in if route == "exec" else attach_to)(call, uid, container, options)
    return await (run_in(call, uid, container) if route == "run" else port_forward(call, uid))
