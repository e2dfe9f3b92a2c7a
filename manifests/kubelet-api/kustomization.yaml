# Serves the kubelet API on each pod's IP, which its nodes then advertise. Never on kind: it crashes kindnet.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - patch: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: hollownode
        namespace: hollownode
      spec:
        template:
          spec:
            containers:
              - name: hollownode
                env:
                  - {name: HOLLOWNODE_KUBELET_ADDRESS, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
