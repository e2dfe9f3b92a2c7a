"""`hollownode run`"""

import contextlib
import ipaddress
from typing import Annotated, Any

import typer

from hollownode.cli import options as shared
from hollownode.cli.sandbox_options import (
    AuditLog,
    Binaries,
    FastTimers,
    Flags,
    InSandbox,
    KubernetesVersion,
    SandboxDir,
    check_place,
)
from hollownode.defaults import DEFAULT_FLEET, DEFAULT_NODES, DEFAULT_PROFILE
from hollownode.errors import InputError
from hollownode.fleet.options import MAX_WORKERS, Identity, RunOptions, Traffic

SAFETY, SCALE, KUBEMARK = shared.SAFETY, "Scale", "As in kubemark"


def register(app: typer.Typer) -> None:
    app.command()(run)


def _option(panel: str | None, name: str, help: str, **settings: Any) -> Any:
    return typer.Option(name, help=help, rich_help_panel=panel, **settings)


def run(
    profile: shared.ProfileName = DEFAULT_PROFILE,
    nodes: Annotated[
        int | None, _option(None, "--nodes", "How many nodes. Default: 10, or 0 with --adopt.", min=0)
    ] = None,
    kubeconfig: shared.Kubeconfig = None,
    context: shared.ContextOption = None,
    fleet: shared.FleetOption = DEFAULT_FLEET,
    seed: shared.Seed = 0,
    instance_type: shared.InstanceTypeOption = None,
    overrides: shared.Overrides = None,
    identity: Annotated[
        Identity, _option(None, "--identity", "Who the nodes' requests come from; auto takes the first that works.")
    ] = Identity.AUTO,
    duration: Annotated[
        float | None,
        _option(None, "--duration", "Stop after this long, such as 90s or 10m.", parser=shared.seconds, metavar="TIME"),
    ] = None,
    keep: Annotated[bool, _option(None, "--keep", "Leave the nodes in the cluster at the end.")] = False,
    adopt: Annotated[
        str | None,
        _option(None, "--adopt", "Also run the Nodes that others create with these labels.", metavar="SELECTOR"),
    ] = None,
    reregister: Annotated[bool, _option(None, "--reregister", "Create a Node again if someone deletes it.")] = False,
    kubelet_address: Annotated[
        str | None,
        _option(
            None,
            "--kubelet-address",
            "Serve logs and metrics at this address, on one port for each node; or in this range, on one address each.",
            metavar="IP|CIDR",
        ),
    ] = None,
    trace_node: Annotated[
        str | None, _option(None, "--trace-node", "Log every request that this node makes.", metavar="NAME|INDEX")
    ] = None,
    sandbox: InSandbox = False,
    kubernetes_version: KubernetesVersion = None,
    binaries: Binaries = None,
    audit_log: AuditLog = None,
    sandbox_dir: SandboxDir = None,
    flags: Flags = None,
    fast_timers: FastTimers = False,
    taint: Annotated[
        bool | None,
        _option(
            SAFETY, "--taint/--no-taint", "Keep others' pods off our nodes. Default: if the cluster has other nodes."
        ),
    ] = None,
    allow_cloud: shared.AllowCloud = False,
    agent_writes: Annotated[
        bool | None,
        _option(
            SAFETY,
            "--agent-writes/--no-agent-writes",
            "Let agents write as well as read. Default: if the cluster has no real node.",
        ),
    ] = None,
    controllers: shared.Controllers = None,
    node_network: Annotated[
        str | None, _option(SAFETY, "--node-network", "Take the nodes' addresses from this range.", metavar="CIDR")
    ] = None,
    workers: Annotated[
        int, _option(SCALE, "--workers", "How many processes run the nodes.", min=1, max=MAX_WORKERS)
    ] = 1,
    traffic: Annotated[
        Traffic,
        _option(
            SCALE,
            "--traffic",
            "How nodes talk; light has one identity, shared watches, and no events, tokens or agents.",
        ),
    ] = Traffic.KUBELET,
    first_index: Annotated[int, _option(SCALE, "--first-index", "The number of the first node.", min=0)] = 0,
    replica: Annotated[
        str | None,
        _option(SCALE, "--replica", "Run the nodes that fall to this pod of a StatefulSet.", metavar="NAMESPACE/POD"),
    ] = None,
    listen: Annotated[
        str | None, _option(SCALE, "--listen", "Serve /healthz, /readyz and /metrics.", metavar="[HOST:]PORT")
    ] = None,
    node_labels: Annotated[
        list[str] | None, _option(KUBEMARK, "--node-labels", "Add these labels to each node.", metavar="KEY=VALUE,...")
    ] = None,
    # kubemark merges repeats of the two maps, but takes only the last list of taints.
    register_with_taints: Annotated[
        str | None,
        _option(
            KUBEMARK, "--register-with-taints", "Use these taints, not the profile's.", metavar="KEY=VALUE:EFFECT,..."
        ),
    ] = None,
    max_pods: Annotated[int | None, _option(KUBEMARK, "--max-pods", "How many pods fit on a node.", min=0)] = None,
    extended_resources: Annotated[
        list[str] | None,
        _option(KUBEMARK, "--extended-resources", "Add these to each node's capacity.", metavar="NAME=QUANTITY,..."),
    ] = None,
) -> None:
    """Register hollow nodes and run them until Ctrl-C, then remove them."""
    from hollownode.cli.running import run_fleet
    from hollownode.fleet.replica import Replica
    from hollownode.profile.loading import load_profile
    from hollownode.profile.overrides import kubemark_overrides

    given = sandbox_dir or binaries or kubernetes_version or audit_log or flags or fast_timers
    check_place(sandbox, names_cluster=bool(kubeconfig or context), has_sandbox_options=bool(given))
    chosen = None
    if sandbox:
        from hollownode.api import Sandbox

        chosen = Sandbox(
            directory=sandbox_dir,
            binaries=binaries,
            kubernetes_version=kubernetes_version,
            audit_log=audit_log,
            flags=flags or (),
            fast_timers=fast_timers,
        )
    if adopt and replica:
        raise InputError("one process adopts for a whole fleet; leave out --replica, and use --workers")
    count = nodes if nodes is not None else 0 if adopt else DEFAULT_NODES
    pod = Replica.parse(replica) if replica else None
    first = first_index + (pod.ordinal * count if pod else 0)
    labels, resources = ",".join(node_labels or ()), ",".join(extended_resources or ())
    changes = [*(overrides or ()), *kubemark_overrides(labels, register_with_taints, max_pods, resources)]
    network = _network(node_network) if node_network else None
    address = _address(kubelet_address) if kubelet_address else None
    if isinstance(address, ipaddress.IPv4Network):
        _check_range(address, network, first + count + bool(adopt))
        network = address
    options = RunOptions(
        profile=load_profile(profile, changes, instance_type),
        fleet=fleet,
        indexes=range(first, first + count),
        seed=seed,
        kubeconfig=kubeconfig,
        context=context,
        identity=identity,
        traffic=traffic,
        controllers=shared.chosen_controllers(controllers),
        workers=workers,
        duration=duration,
        keep=keep,
        taint=taint,
        allow_cloud=allow_cloud,
        agent_writes=agent_writes,
        node_network=network,
        kubelet_address=address,
        adopt=adopt,
        reregister=reregister,
        listen=_host_and_port(listen) if listen else None,
        trace_node=trace_node,
    )
    options.check()
    run_fleet(options, pod, chosen, temporary=not sandbox_dir)


def _network(text: str) -> ipaddress.IPv4Network:
    try:
        return ipaddress.IPv4Network(text, strict=False)
    except ValueError:
        raise InputError(f"--node-network {text}: write an IPv4 range, such as 172.18.128.0/17") from None


def _address(text: str) -> str | ipaddress.IPv4Network:
    with contextlib.suppress(ValueError):
        if "/" in text:
            network = ipaddress.IPv4Network(text, strict=False)
            if not (network.network_address.is_unspecified or network.is_multicast):
                return network
        elif not (address := ipaddress.ip_address(text)).is_unspecified:
            return str(address)
    raise InputError(
        f"--kubelet-address {text}: write an IP address of this machine that the apiserver can reach, "
        "or an IPv4 range that this machine holds, such as 127.1.0.0/16"
    )


def _check_range(wanted: ipaddress.IPv4Network, node_network: ipaddress.IPv4Network | None, needed: int) -> None:
    from hollownode.machine.addresses import ipv4_count

    if node_network not in (None, wanted):
        raise InputError(f"the nodes take their addresses from --kubelet-address {wanted}; leave out --node-network")
    if (room := ipv4_count(wanted)) < max(needed, 1):
        raise InputError(
            f"--kubelet-address {wanted} has addresses for {room:,} of {max(needed, 1):,} nodes; give a larger range"
        )


def _host_and_port(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if not port.isdecimal() or not 0 < int(port) < 65536:
        raise InputError(f"--listen {text}: write a port such as 8080, or 0.0.0.0:8080 to serve beyond loopback")
    return host.strip("[]") or "127.0.0.1", int(port)
