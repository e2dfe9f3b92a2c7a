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
            # A default controller manager would take minutes to sign a restarted replica's 1,000 certificates.
            - {name: HOLLOWNODE_IDENTITY, value: impersonate}
          volumeMounts:
            - {name: kubeconfig, mountPath: /etc/hollownode-target, readOnly: true}
      volumes:
        - {name: kubeconfig, secret: {secretName: hollownode-kubeconfig}}
