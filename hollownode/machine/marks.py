"""The labels, taint and annotations that hollownode puts on objects or reads from them."""

PREFIX = "hollownode.io/"
FLEET_LABEL = PREFIX + "fleet"
TAINT = {"key": PREFIX + "node", "value": "true", "effect": "NoSchedule"}
TOLERATION = {"key": TAINT["key"], "operator": "Exists", "effect": "NoSchedule"}
ADOPTED_ANNOTATION = PREFIX + "adopted"
PUBLISHER_LABEL = PREFIX + "published-by"
CREATOR_LABEL = PREFIX + "created-by"
FAULT_ANNOTATION = PREFIX + "fault"
HEALTHY_GPUS_ANNOTATION = PREFIX + "healthy-gpus"
KWOK_ANNOTATION = "kwok.x-k8s.io/node"
