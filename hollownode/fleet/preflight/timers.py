"""The nodes' share of a sandbox's --fast-timers."""

import json
import logging
from typing import TypeVar

from hollownode.client.kubeconfig import ClusterConfig
from hollownode.profile.schema import Profile

log = logging.getLogger(__name__)
STATUS_SECONDS = 1
_ProfileT = TypeVar("_ProfileT", bound=Profile)


def with_sandbox_timers(profile: Profile, config: ClusterConfig) -> Profile:
    """The profile with timers as short as the sandbox needs, but for those that the user has set."""
    if (grace := _grace_seconds(config)) is None:
        return profile
    pools = {name: _shortened(pool, grace) for name, pool in profile.pools.items()}
    profile = _shortened(profile, grace).model_copy(update={"pools": pools})
    leases = [pool.kubelet.node_lease_duration_seconds for pool in pools.values()]
    longest = max(leases, default=profile.kubelet.node_lease_duration_seconds)
    if longest / 4 > grace / 2:  # one late renewal would then be enough
        log.warning(
            "With kubelet.nodeLeaseDurationSeconds at %d, nodes renew their Leases every %g s, but the sandbox's fast "
            "timers give a node up after %g s, so healthy nodes may flap; leave that key out.",
            longest,
            longest / 4,
            grace,
        )
    return profile


def _grace_seconds(config: ClusterConfig) -> float | None:
    if not config.sandbox:
        return None
    try:
        return float(
            json.loads((config.sandbox / "settings.json").read_bytes())["fastTimers"]["nodeMonitorGraceSeconds"]
        )
    except (OSError, ValueError, LookupError, TypeError):
        return None


def _shortened(profile: _ProfileT, grace: float) -> _ProfileT:
    kubelet = profile.kubelet
    short = {"node_lease_duration_seconds": max(1, int(grace)), "node_status_update_frequency": STATUS_SECONDS}
    changes = {
        key: min(value, getattr(kubelet, key)) for key, value in short.items() if key not in kubelet.model_fields_set
    }
    return profile.model_copy(update={"kubelet": kubelet.model_copy(update=changes)})
