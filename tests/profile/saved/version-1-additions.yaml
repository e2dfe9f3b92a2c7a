# The keys that joined version 1 after its first release. Add to this file, and change nothing in it.
version: 1
machine:
  instanceType: m5.4xlarge
  eniPodLimit: true
  devicePlugin: false
  podCeilings: [{upToCpus: 16, pods: 100}, {pods: 200}]
reserved:
  cpu: [{tiers: [{percent: 1}], atLeast: 300m}]
  memory: [{inWhole: 10Gi, tiers: [{percent: 4}], roundTo: 500Mi}]
variables:
  release: ${kubeletVersion|release}
containerRuntime:
  extraHandlers: [nvidia]
  refuseUnknownHandlers: true
bootTime: lognormal 30s 90s
bootFailureRate: 0.1
kubelet:
  clusterDomain: corp.example
pods:
  rules:
    - exec: [{command: "psql *", stdout: 1 row, stderr: slow, exitCode: 3, delay: 2s}]
      portForward: {5432: 15432}
volumes:
  defaultDriver: disk.example.com
  provision: {delay: 3s..6s, failureRate: 0.01}
  attach: {delay: lognormal 2s 20s}
  detach: {delay: 5s}
  expand: {failureRate: 0.5}
  delete: {delay: 1s}
  qps: 5
  workers: 10
loadBalancers: {delay: 2m}
draDrivers:
  nic.example.com:
    program: nic-plugin
    syncDelay: 10s
    devices:
      nic:
        count: 2
        name: nic-${device.index}
        attributes: {serial: "${device.uuid}", port: {int: 1}, rdma: {bool: true}, firmware: {version: 2.1.0}}
        capacity: {bandwidth: 100G}
        layout: split
        layouts:
          split: {first: 1, parts: [{name: "vf-${device.index}", attributes: {rdma: null}, capacity: {bandwidth: 50G}}]}
deviceClasses:
  nic.example.com: {selectors: ["device.driver == 'nic.example.com'"], extendedResourceName: example.com/nic}
agents:
  cilium: {qps: 50, burst: 60}
  shipper: {extends: fluent-bit, readRate: 10Ki}
  tracker:
    description: Uses every key.
    source: Written for this test.
    match: {namespace: obs, serviceAccount: tracker}
    daemonSet: {containers: {tracker: {image: "example.com/tracker:1"}}}
    customResources:
      tracks.example.com: {kind: Track, version: v2, namespaced: true, status: true}
    userAgent: tracker/1.0 (${arch})
    encoding: protobuf
    connectionPerRequest: true
    watches:
      - {resource: pods, version: v1, namespace: obs, fieldSelector: "spec.nodeName=${name}", labelSelector: app}
      - {resource: nodes, encoding: json, metadataOnly: true, cached: false, pageSize: 10, streaming: true}
      - {resource: services, list: false, timeout: 1m..2m, for: 10m}
    requests:
      - {verb: get, path: /healthz, delay: 1s, every: 30s, jitter: 0.5}
      - {verb: list, resource: pods, version: v1, fieldSelector: a=b, labelSelector: c, pageSize: 5, cached: true}
      - {verb: get, resource: nodes, name: "${name}", encoding: json, metadataOnly: true}
      - {verb: patch, resource: nodes, name: "${name}", patchType: json, body: []}
      - when: podStart
        hostNetworkPods: false
        oncePer: pod
        verb: get
        resource: tracks.example.com
        namespace: ${pod.namespace}
        name: ${pod.name}
        ifFound: {verb: update}
        ifMissing:
          verb: create
          body:
            node: ["${node.uid}", "${node.podCIDR}", "${node.bootID}", "${node.labels}", "${node.annotations}"]
            self: ["${self.name}", "${self.namespace}", "${self.uid}", "${self.ip}", "${self.serviceAccount}"]
            pod: ["${pod.uid}", "${pod.ip}", "${pod.serviceAccount}", "${pod.containerID}", "${pod.labels}"]
            more: ["${pod.labelPairs}", "${pod.labelsHash|int}", "${time.now}", "${time.micro}"]
