"""A container as its own commands see it: its variables, its hostname, and the few files that we know."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from hollownode.kube.quantity import parse_quantity
from hollownode.simulation.pod.environment import expand, may_have_more, resolve
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.sources import EVERY_KEY, Keys
from hollownode.simulation.pod.spec import ContainerSpec, Source, Variable
from hollownode.simulation.pod.state import Pod
from hollownode.simulation.shell.process import ANY_OTHER, UNKNOWN, Process, World

PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
NAMESPACE_FILE = "/var/run/secrets/kubernetes.io/serviceaccount/namespace"
_OF_APISERVER = {f"KUBERNETES_{name}": UNKNOWN for name in ("SERVICE_HOST", "SERVICE_PORT", "PORT")}
_LABEL = re.compile(r"metadata\.labels\['(.*)'\]")


class Inside:
    def __init__(self, host: Host, pod: Pod, container: ContainerSpec, *, reads_sources: bool = True) -> None:
        """Reading a Secret or ConfigMap starts its watch, which only a pod that is being synced may do."""
        self._host, self._pod, self._container, self._reads_sources = host, pod, container, reads_sources
        self.used: Mapping[str, str] | None = None
        """The variables, once something has asked for them."""

    @cached_property
    def hostname(self) -> str:
        spec = self._pod.spec
        return self._host.machine.name if spec.host_network else spec.hostname or spec.name[:63].rstrip("-.")

    @cached_property
    def variables(self) -> dict[str, str]:
        """Those that the kubelet sets."""
        return resolve(self._container.environment, self._lookup, self._field)

    @property
    def incomplete(self) -> bool:
        return may_have_more(self._container.environment, self._lookup)

    def environment(self) -> Mapping[str, str]:
        if self.used is None:
            home = "/" if self._container.user[0] else "/root"
            self.used = {"PATH": PATH, "HOSTNAME": self.hostname, **_OF_APISERVER, **self.variables}
            self.used |= {"HOME": self.used.get("HOME", home)} | ({ANY_OTHER: UNKNOWN} if self.incomplete else {})
        return self.used

    def argv(self) -> list[str]:
        """The container's command and arguments, after the kubelet has replaced each `$(NAME)`."""

        return self.expanded(self._container.argv)

    def expanded(self, words: Sequence[str]) -> list[str]:
        return [expand(word, self.variables.get) if "$" in word else word for word in words]

    def process(self, started_at: float) -> Process:
        hosts = f"127.0.0.1\tlocalhost\n{(self._ips() or [UNKNOWN])[0]}\t{self.hostname}\n"
        files = {"/etc/hostname": f"{self.hostname}\n", "/etc/hosts": hosts, NAMESPACE_FILE: self._pod.spec.namespace}
        return Process(World(self.hostname, self._container.user, started_at, files), self.environment)

    def _lookup(self, source: Source) -> Keys:
        return self._host.lookup(self._pod.spec, source) if self._reads_sources else EVERY_KEY

    def _ips(self) -> list[str]:
        pod = self._pod
        if pod.spec.host_network:
            return list(self._host.machine.internal_ips)
        return list(pod.ips) or [one["ip"] for one in pod.status.get("podIPs", ())]

    def _field(self, variable: Variable) -> str:
        spec, machine = self._pod.spec, self._host.machine
        if label := _LABEL.fullmatch(variable.field):
            return spec.labels.get(label[1], "")
        if "/" in variable.field:
            return self._resource(variable)
        addresses = {"status.podIP": self._ips(), "status.hostIP": list(machine.internal_ips)}
        if ips := addresses.get(variable.field.removesuffix("s")):
            return ",".join(ips) if variable.field.endswith("s") else ips[0]
        names = {
            "metadata.name": spec.name,
            "metadata.namespace": spec.namespace,
            "metadata.uid": spec.uid,
            "spec.nodeName": machine.name,
            "spec.serviceAccountName": spec.service_account,
        }
        return names.get(variable.field, UNKNOWN)

    def _resource(self, variable: Variable) -> str:
        """A limit that is not set is the node's allocatable."""
        name, _, path = variable.field.partition("/")
        side, _, resource = path.partition(".")
        container = next((one for one in self._pod.spec.containers if one.name == name), self._container)
        given = parse_quantity(container.resources.get(side, {}).get(resource, "0"))
        if not given and side == "limits":
            given = parse_quantity(self._host.machine.allocatable.get(resource, "0"))
        return str(math.ceil(given / (parse_quantity(variable.value or "1") or 1)))
