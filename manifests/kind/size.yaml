# kind has podCIDRs for 256 nodes, and shares a laptop with them.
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
            - {name: HOLLOWNODE_NODES, value: "50"}
          resources:
            requests: {cpu: 50m, memory: 160Mi}
