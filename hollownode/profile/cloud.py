"""The `volumes` and `loadBalancers` sections of a profile: how fast and how well the cloud serves them."""

from pydantic import Field

from hollownode.profile.behaviour import Distribution, Durations
from hollownode.profile.values import Section, Share

OWN_DRIVER = "disk.hollownode.io"
"""Serves the nodes whose profile has no driver for disks."""


class CloudCall(Section):
    delay: Durations | None = None
    """How long each try takes. Left out: a second or two."""
    failure_rate: Share = 0
    """The share of tries that fail. The controller tries again, with its real back-off."""


class VolumeSettings(Section):
    default_driver: str | None = Field(None, pattern=r"^[A-Za-z0-9]([-.A-Za-z0-9]{0,61}[A-Za-z0-9])?$")
    """The CSI driver for claims that name no class. Left out: the first of `csiDrivers` with a topology or limit."""
    provision: CloudCall = CloudCall.as_default()
    attach: CloudCall = CloudCall.as_default()
    detach: CloudCall = CloudCall.as_default()
    expand: CloudCall = CloudCall.as_default()
    delete: CloudCall = CloudCall.as_default()
    qps: float = Field(20, gt=0)
    """How many requests a second each sidecar may make, in bursts of five times as many."""
    workers: int = Field(100, ge=1, le=100_000)
    """How many volumes each sidecar works on at once."""


class LoadBalancerSettings(Section):
    delay: Durations = Distribution.parse("2s..5s")
    """How long a Service of type LoadBalancer waits for its address."""
