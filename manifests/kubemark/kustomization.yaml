# The pods run in this cluster, and their nodes join another. Its kubeconfig is in a Secret that you create:
#   kubectl -n hollownode create secret generic hollownode-kubeconfig --from-file=kubeconfig=FILE
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../account
  - ../base
# If the other cluster's apiserver can reach these pods, this gives it `kubectl logs` and metrics:
# components:
#   - ../kubelet-api
patches:
  - path: kubeconfig.yaml
