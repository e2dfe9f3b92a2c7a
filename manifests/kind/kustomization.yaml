# The pods and their nodes are in the same cluster.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../rbac/certificate
  - ../base
patches:
  - path: size.yaml
