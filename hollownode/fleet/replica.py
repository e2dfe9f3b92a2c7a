"""One pod of a StatefulSet, which runs the range of nodes that its ordinal gives."""

import logging
import re
from dataclasses import dataclass
from typing import Self

from hollownode.client.client import Client
from hollownode.client.kubeconfig import ClusterConfig, load_config
from hollownode.errors import HollownodeError, InputError
from hollownode.kube.errors import NotFoundError
from hollownode.kube.resources import STATEFUL_SETS

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Replica:
    namespace: str
    stateful_set: str
    ordinal: int
    home: ClusterConfig | HollownodeError
    """The cluster that the pod runs in, which need not be the nodes' cluster, or the error from loading it.

    It is loaded at the start: by the end, the kubeconfig might name a cluster that has no such StatefulSet.
    """

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch(r"([a-z0-9-]+)/([a-z0-9][a-z0-9.-]*)-([0-9]{1,9})", text)
        if not match:
            raise InputError(
                f"--replica {text}: write a StatefulSet's pod as NAMESPACE/NAME, such as test/hollownode-0"
            )
        home: ClusterConfig | HollownodeError
        try:
            home = load_config()
        except HollownodeError as error:
            home = error
        return cls(match[1], match[2], int(match[3]), home)

    async def scaled_away(self) -> bool:
        """Scaling down and a rolling restart both send SIGTERM. Only the StatefulSet's size tells them apart."""
        path = STATEFUL_SETS.within(self.namespace).named(self.stateful_set)
        try:
            if isinstance(self.home, HollownodeError):
                raise self.home
            async with Client(self.home) as client:
                stateful_set = await client.get(path)
        except NotFoundError:
            return True
        except HollownodeError as error:
            log.warning("Cannot read the StatefulSet (%s), so the nodes stay.", error)
            return False
        first = stateful_set["spec"].get("ordinals", {}).get("start", 0)
        wanted = range(first, first + stateful_set["spec"]["replicas"])
        return "deletionTimestamp" in stateful_set["metadata"] or self.ordinal not in wanted
