apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  annotations: {hollownode.io/fill: "2000"}
data: {a: "", b: ""}
