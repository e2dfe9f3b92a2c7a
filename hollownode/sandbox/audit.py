"""What the sandbox's audit log holds."""

from typing import Any

from hollownode.sandbox import metrics_server

# The ServiceAccounts in kube-system of the controller manager's loops. A policy cannot select them in any other way,
# and that namespace also has those of CNIs and other agents.
CONTROLLERS = """
    attachdetach-controller bootstrap-signer certificate-controller clusterrole-aggregation-controller
    cronjob-controller daemon-set-controller deployment-controller device-taint-eviction-controller
    disruption-controller endpoint-controller endpointslice-controller endpointslicemirroring-controller
    ephemeral-volume-controller expand-controller generic-garbage-collector horizontal-pod-autoscaler job-controller
    kube-apiserver-serving-clustertrustbundle-publisher legacy-service-account-token-cleaner namespace-controller
    node-controller persistent-volume-binder pod-garbage-collector podcertificaterequestcleaner
    podgroup-protection-controller pv-protection-controller pvc-protection-controller replicaset-controller
    replication-controller resource-claim-controller resourcequota-controller root-ca-cert-publisher route-controller
    selinux-warning-controller service-account-controller service-cidrs-controller service-controller
    statefulset-controller storage-version-garbage-collector storage-version-migrator-controller token-cleaner
    ttl-after-finished-controller ttl-controller validatingadmissionpolicy-status-controller
    volumeattributesclass-protection-controller
"""
_POLICY = {"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "omitStages": ["RequestReceived"]}
TALLY_POLICY = {**_POLICY, "rules": [{"level": "Metadata"}]}


def audit_policy(level: str) -> dict[str, Any]:
    """Everything but the control plane's own requests, and never the body of a Secret or a TokenReview."""
    control_plane = ["system:apiserver", "system:kube-scheduler", "system:kube-controller-manager", metrics_server.USER]
    control_plane += [f"system:serviceaccount:kube-system:{name}" for name in CONTROLLERS.split()]
    credentials = [
        {"group": "", "resources": ["secrets"]},
        {"group": "authentication.k8s.io", "resources": ["tokenreviews"]},
    ]
    return {
        **_POLICY,
        "rules": [
            {"level": "None", "users": control_plane},
            {"level": "Metadata", "resources": credentials},
            {"level": level},
        ],
    }
