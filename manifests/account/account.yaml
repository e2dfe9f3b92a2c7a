apiVersion: v1
kind: Namespace
metadata:
  name: hollownode
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: hollownode
  namespace: hollownode
