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
            - {name: HOLLOWNODE_KUBECONFIG, value: /etc/hollownode-target/kubeconfig}
          volumeMounts:
            - {name: kubeconfig, mountPath: /etc/hollownode-target, readOnly: true}
      volumes:
        - {name: kubeconfig, secret: {secretName: hollownode-kubeconfig}}
