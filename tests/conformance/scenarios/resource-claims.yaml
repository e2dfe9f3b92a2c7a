# Pods that are held for their ResourceClaims.
resource-claim-missing:
- kubelets: {from: "1.34"}
- pod:
    containers: [{name: app, image: "registry.example/missing:$RUN", resources: {claims: [{name: gpu}]}}]
    resourceClaims: [{name: gpu, resourceClaimName: gpu}]
- {settle: 8, check: held}
- kubectl: delete pod p --timeout=45s

resource-claim-not-reserved:
- kubelets: {from: "1.34"}
- apply:
    apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: gpu}
    spec: {devices: {requests: [{name: one, exactly: {deviceClassName: gpu.example.com}}]}}
- pod:
    containers: [{name: app, image: "registry.example/unreserved:$RUN", resources: {claims: [{name: gpu}]}}]
    resourceClaims: [{name: gpu, resourceClaimName: gpu}]
- {settle: 8, check: held}
- kubectl: delete pod p --timeout=45s
