"""Why a kubelet or its runtime refuses to start a sandbox or a container. Each function returns "" if it does not."""

import re
from collections.abc import Iterator

from hollownode.simulation.pod.environment import expand
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.inside import Inside
from hollownode.simulation.pod.sources import variable_problem
from hollownode.simulation.pod.spec import ContainerSpec, PodSpec

MAX_HOSTNAME = 64
_OF_A_SERVICE = re.compile(r"_SERVICE_HOST$|_PORT($|_)")  # nodes do not keep the Services that they watch


def sandbox_problem(host: Host, pod: PodSpec) -> str:
    machine, handler = host.machine, host.handler(pod)
    name = f"{pod.qualified_hostname}.{pod.namespace}.svc.{machine.profile.kubelet.cluster_domain}"
    if pod.qualified_hostname and len(name) > MAX_HOSTNAME:
        return (
            f"failed to construct FQDN from pod hostname and cluster domain, FQDN {name} is too long "
            f"({MAX_HOSTNAME} characters is the max, {len(name)} characters requested)"
        )
    if pod.runtime_class and host.runtime_classes is not None and pod.runtime_class not in host.runtime_classes:
        return f'runtimeclass.node.k8s.io "{pod.runtime_class}" not found'
    if pod.host_users is not None and not machine.kubelet.user_namespaces:
        return 'the feature gate "UserNamespacesSupport" is disabled: can\'t set spec.HostUsers'
    if pod.host_users is False and not host.supports(pod, "userNamespaces"):
        if not handler:
            return "can't set `spec.hostUsers: false`, runtime does not support user namespaces"
        return f'RuntimeClass handler "{handler}" does not support user namespaces'
    if machine.profile.container_runtime.refuse_unknown_handlers and not machine.has_handler(handler):
        cause = machine.runtime.unknown_handler.format(handler=handler, sandbox=f"{host.random.getrandbits(256):064x}")
        return f"rpc error: code = Unknown desc = {cause}"
    return ""


def container_problem(host: Host, pod: PodSpec, container: ContainerSpec, inside: Inside) -> str:
    return next(filter(None, _container_problems(host, pod, container, inside)), "")


def _container_problems(host: Host, pod: PodSpec, container: ContainerSpec, inside: Inside) -> Iterator[str]:
    """In the order of the kubelet's GenerateRunContainerOptions."""
    for path in container.device_paths:
        if not path.startswith("/"):
            yield f"error DevicePath `{path}` must be an absolute path"
    for source in container.env_sources:
        yield variable_problem(source, host.lookup(pod, source), pod.namespace)
    yield container.environment.problem
    for expression in container.environment.sub_paths:
        yield _sub_path_problem(inside, expression)
    for mount in (mount for mount in container.mounts if mount.get("recursiveReadOnly") == "Enabled"):
        if not host.supports(pod, "recursiveReadOnlyMounts"):
            yield (
                f'failed to resolve recursive read-only mode: volume "{mount["name"]}" requested recursive read-only '
                "mode, but it is not supported by the runtime"
            )
        elif not host.kubelet.volume_mounts:
            yield 'recursive read-only mount needs feature gate "RecursiveReadOnlyMounts" to be enabled'
    if container.forbidden_root:
        yield f'container\'s runAsUser breaks non-root policy (pod: "{pod.in_messages}", container: {container.name})'


def _sub_path_problem(inside: Inside, expression: str) -> str:
    missing = set()

    def needed(name: str) -> str | None:
        may_be_set = inside.incomplete or _OF_A_SERVICE.search(name)
        if not (value := inside.variables.get(name, name if may_be_set else None)):
            missing.add(name)
        return value

    path = expand(expression, needed)
    if missing:
        return f"missing value for {', '.join(sorted(missing))}"
    if path.startswith("/"):
        return f"error SubPath `{path}` must not be an absolute path"
    return f"unable to provision SubPath `{path}`: must not contain '..'" if ".." in path.split("/") else ""
