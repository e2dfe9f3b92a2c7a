# The pods that run a fleet. Use an overlay, which also says where the nodes go.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: hollownode
resources:
  - statefulset.yaml
  - own-size.yaml
configMapGenerator:
  - name: hollownode-profile
    files: [profile.yaml]
