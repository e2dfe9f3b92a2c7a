# Replica n runs nodes n x HOLLOWNODE_NODES and up, so `kubectl scale` grows and shrinks the fleet.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: hollownode
spec:
  replicas: 1
  serviceName: hollownode
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: hollownode}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hollownode}
    spec:
      serviceAccountName: hollownode
      enableServiceLinks: false  # a Service named hollownode would set HOLLOWNODE_* variables
      terminationGracePeriodSeconds: 120
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: hollownode.io/fleet, operator: DoesNotExist}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: hollownode
          image: hollownode:0.1.0
          args:
            - run
            - --profile=/etc/hollownode/profile.yaml
            - --replica=$(POD_NAMESPACE)/$(POD_NAME)
            - --listen=$(POD_IP):8080
          env:
            - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
            - {name: POD_NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
            - {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
            - {name: HOLLOWNODE_NODES, value: "1000"}
          ports:
            - {name: metrics, containerPort: 8080}
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 10
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            timeoutSeconds: 10
          # For 1,000 gce-realistic nodes under pod churn; see docs/performance.md. A CPU limit would delay Leases.
          resources:
            requests: {cpu: 300m, memory: 640Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: profile, mountPath: /etc/hollownode, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: profile, configMap: {name: hollownode-profile}}
        - {name: tmp, emptyDir: {medium: Memory, sizeLimit: 8Mi}}  # TLS keys pass through a file here
