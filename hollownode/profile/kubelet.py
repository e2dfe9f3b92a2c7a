"""The `kubelet` section of a profile. Names and defaults are KubeletConfiguration's wherever it has the setting."""

from pydantic import Field

from hollownode.profile.values import MAX_INT32, MAX_INT64, Duration, Interval, Quantity, Rate, Section


class KubeletSettings(Section):
    node_lease_duration_seconds: int = Field(40, ge=1, le=MAX_INT32)
    """The Lease is renewed every quarter of this."""
    node_status_update_frequency: Interval = 10
    """How often the status is computed, and sent if it changed."""
    node_status_report_frequency: Interval = 300
    """How often an unchanged status is sent."""
    node_status_max_images: int = Field(50, ge=-1)
    """How many images the status lists; -1 for all."""
    kube_api_qps: float = Field(50, gt=0, alias="kubeAPIQPS")
    kube_api_burst: int = Field(100, ge=1, le=MAX_INT64, alias="kubeAPIBurst")
    event_record_qps: float = Field(50, gt=0, alias="eventRecordQPS")
    event_burst: int = Field(100, ge=1, le=MAX_INT64)
    cluster_domain: str = "cluster.local"
    """The end of a pod's fully qualified name, which with `setHostnameAsFQDN` must fit in 64 characters."""
    events: bool = True
    """Whether events are sent at all. kubemark sends none."""
    image_pull_bandwidth: Rate = "100Mi"
    """Bytes pulled and unpacked per second."""
    image_pull_latency: Duration = 0.2
    """What a pull takes besides, in round trips to the registry."""
    image_gc_high_threshold_percent: int = Field(85, ge=0, le=100, alias="imageGCHighThresholdPercent")
    image_gc_low_threshold_percent: int = Field(80, ge=0, le=100, alias="imageGCLowThresholdPercent")
    eviction_hard_memory: Quantity = "100Mi"
    """Pods are evicted when less memory than this is available."""
    eviction_pressure_transition_period: Duration = 300
    """How long a pressure condition outlasts its cause."""
    shutdown_grace_period: Duration = 30
    """The time that a `shutdown` fault gives all pods to stop."""
    shutdown_grace_period_critical_pods: Duration = 10
    """The part of that time which is kept for critical pods."""
