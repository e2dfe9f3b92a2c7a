"""The labels, taint and annotations that hollownode puts on objects or reads from them."""

PREFIX = "hollownode.io/"
FLEET_LABEL = PREFIX + "fleet"
TAINT = {"key": PREFIX + "node", "value": "true", "effect": "NoSchedule"}
TOLERATION = {"key": TAINT["key"], "operator": "Exists", "effect": "NoSchedule"}
ADOPTED_ANNOTATION = PREFIX + "adopted"
ADOPTED_UID_ANNOTATION = PREFIX + "adopted-uid"
COPIED_CIDR_ANNOTATION = PREFIX + "copied-pod-cidr"
PUBLISHER_LABEL = PREFIX + "published-by"
CREATOR_LABEL = PREFIX + "created-by"
PLAY_LABEL = PREFIX + "play"
CHURN_LABEL = PREFIX + "churn"
FILL_ANNOTATION = PREFIX + "fill"
CORDON_ANNOTATION = PREFIX + "cordoned-to-drain"
FAULT_ANNOTATION = PREFIX + "fault"
HEALTHY_GPUS_ANNOTATION = PREFIX + "healthy-gpus"
ADOPTION_ANNOTATIONS = (
    *(ADOPTED_ANNOTATION, ADOPTED_UID_ANNOTATION, COPIED_CIDR_ANNOTATION),
    *(FAULT_ANNOTATION, HEALTHY_GPUS_ANNOTATION),
)
"""What an adopted Node may have of ours."""
KWOK_ANNOTATION = "kwok.x-k8s.io/node"
