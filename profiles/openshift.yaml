version: 1
description: OpenShift 4 workers on AWS, with CRI-O and OVN-Kubernetes, in three zones.
source: Public dumps of OpenShift nodes at Kubernetes 1.31 and 1.33. No dump showed the DaemonSets.

variables:
  domain: {by: "${region}", cases: {us-east-1: ec2.internal}, value: "${region}.compute.internal"}
  instanceID: i-0${hex:16}
  zoneID:
    by: ${zone}
    cases: {us-west-2a: usw2-az1, us-west-2b: usw2-az2, us-west-2c: usw2-az3}
    value: ${regionCode}-az${number:1..6@zone}
  regionCode:
    by: ${region}
    cases: {us-east-1: use1, us-east-2: use2, us-west-1: usw1, us-west-2: usw2, ca-central-1: cac1, sa-east-1: sae1,
      eu-west-1: euw1, eu-west-2: euw2, eu-west-3: euw3, eu-central-1: euc1, eu-north-1: eun1, ap-south-1: aps1,
      ap-northeast-1: apne1, ap-northeast-2: apne2, ap-southeast-1: apse1, ap-southeast-2: apse2}
    value: ${region|undashed}
  cluster: ${fleet}-${alnum:5@fleet}
  machineName: ${cluster}-worker-${zone}-${alnum:5}
  config: rendered-worker-${hex:32@fleet}
  release: quay.io/openshift-release-dev/ocp-v4.0-art-dev
  ovn: ${release}@sha256:${hex:64@fleet}
  rbacProxy: ${release}@sha256:${hex:64@fleet}
name: ip-${ip|dashed}.${domain}
providerID: aws:///${zone}/${instanceID}
zones: [us-west-2a, us-west-2b, us-west-2c]
machine:
  instanceType: m6a.xlarge
  maxPods: 250
  disk: 120Gi
  diskOverhead: 590868Ki
reserved: openshift  # or openshift-auto, the rule of workers in clusters installed at 4.21 or later
addresses:
  - {type: InternalIP, address: "${ip}"}
  - {type: InternalDNS, address: "${name}"}
  - {type: Hostname, address: "${name}"}
labels:
  node.openshift.io/os_id: rhel
nodeInfo:
  systemUUID: ec2${hex:5}-${hex:4}-${hex:4}-${hex:4}-${hex:12}
  kernelVersion: 5.14.0-570.32.1.el9_6.${uname}
  osImage: Red Hat Enterprise Linux CoreOS 9.6.20250729-1 (Plow)
  containerRuntimeVersion:
    by: ${kubeletVersion|release}
    cases:
      "1.30": cri-o://1.30.7-2.rhaos4.17.git2391edc.el9
      "1.31": cri-o://1.31.1-6.rhaos4.18.gitdee7150.el9
      "1.32": cri-o://1.32.6-3.rhaos4.19.gitd9321ae.el9
      "1.33": cri-o://1.33.2-11.rhaos4.20.gitca9816c.el9
      "1.34": cri-o://1.34.5-3.rhaos4.21.gita8af6ea.el9
      "1.35": cri-o://1.35.8-11.rhaos4.22.giteaf45bc.el9
    value: cri-o://${kubeletVersion|release}.1-2.rhaos5.0.git5d8e346.el10
csiDrivers:
  ebs.csi.aws.com:
    nodeID: ${instanceID}
    topology:
      topology.ebs.csi.aws.com/zone: ${zone}
    maxVolumes: 26
controlPlane:
  ttlAnnotation: false

writers:
  aws-cloud-controller-manager:
    labels:
      beta.kubernetes.io/instance-type: ${instanceType}
      failure-domain.beta.kubernetes.io/region: ${region}
      failure-domain.beta.kubernetes.io/zone: ${zone}
      node.kubernetes.io/instance-type: ${instanceType}
      topology.kubernetes.io/region: ${region}
      topology.kubernetes.io/zone: ${zone}
      topology.k8s.aws/zone-id: ${zoneID}
  nodelink-controller:
    labels:
      node-role.kubernetes.io/worker: ""
    annotations:
      machine.openshift.io/machine: openshift-machine-api/${machineName}
  cloud-network-config-controller:
    annotations:
      cloud.network.openshift.io/egress-ipconfig: >-
        [{"interface":"eni-0${hex:16}","ifaddr":{"ipv4":"10.0.0.0/10"},"capacity":{"ipv4":14,"ipv6":15}}]
  machine-config-controller:
    annotations:
      machineconfiguration.openshift.io/controlPlaneTopology: HighlyAvailable
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-${config}
  machine-config-daemon:
    annotations:
      machineconfiguration.openshift.io/currentConfig: ${config}
      machineconfiguration.openshift.io/desiredConfig: ${config}
      machineconfiguration.openshift.io/desiredDrain: uncordon-${config}
      machineconfiguration.openshift.io/lastObservedServerCAAnnotation: false
      machineconfiguration.openshift.io/lastSyncedControllerConfigResourceVersion: ${digits:6@fleet}
      machineconfiguration.openshift.io/post-config-action: ""
      machineconfiguration.openshift.io/reason: ""
      machineconfiguration.openshift.io/state: Done
  # OVN-Kubernetes writes under the host's name.
  ip-${ip|dashed}:
    throughStatus: true
    annotations:
      k8s.ovn.org/host-cidrs: '["${ip}/10"]'
      k8s.ovn.org/l3-gateway-config: >-
        {"default":{"mode":"shared","bridge-id":"br-ex","interface-id":"br-ex_${name}","mac-address":"${mac}","ip-addresses":["${ip}/10"],"ip-address":"${ip}/10","next-hops":["10.0.0.1"],"next-hop":"10.0.0.1","node-port-enable":"true","vlan-id":"0"}}
      k8s.ovn.org/node-chassis-id: ${uuid}
      k8s.ovn.org/node-encap-ips: '["${ip}"]'
      k8s.ovn.org/node-gateway-router-lrp-ifaddrs: '{"default":{"ipv4":"${address:100.64.0.0/16}/16"}}'
      k8s.ovn.org/node-id: ${index}
      k8s.ovn.org/node-masquerade-subnet: '{"ipv4":"169.254.0.0/17","ipv6":"fd69::/112"}'
      k8s.ovn.org/node-primary-ifaddr: '{"ipv4":"${ip}/10"}'
      k8s.ovn.org/node-subnets: '{"default":["${subnet:10.128.0.0/9:23}"]}'
      k8s.ovn.org/node-transit-switch-port-ifaddr: '{"ipv4":"${address:100.88.0.0/16}/16"}'
      k8s.ovn.org/remote-zone-migrated: ${name}
      k8s.ovn.org/zone-name: ${name}

daemonSets:
  ovnkube-node:
    containers:
      ovn-controller: {image: "${ovn}", requests: {cpu: 10m, memory: 300Mi}}
      ovn-acl-logging: {image: "${ovn}", requests: {cpu: 10m, memory: 20Mi}}
      northd: {image: "${ovn}", requests: {cpu: 10m, memory: 70Mi}}
      nbdb: {image: "${ovn}", requests: {cpu: 10m, memory: 300Mi}}
      sbdb: {image: "${ovn}", requests: {cpu: 10m, memory: 300Mi}}
      ovnkube-controller: {image: "${ovn}", requests: {cpu: 10m, memory: 600Mi}}
      kube-rbac-proxy: {image: "${rbacProxy}", requests: {cpu: 10m, memory: 20Mi}}
  multus:
    containers:
      kube-multus: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 10m, memory: 65Mi}}
  multus-additional-cni-plugins:
    containers:
      kube-multus-additional-cni-plugins: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 10m, memory: 10Mi}}
  network-metrics-daemon:
    hostNetwork: false
    containers:
      network-metrics-daemon: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 10m, memory: 100Mi}}
      kube-rbac-proxy: {image: "${rbacProxy}", requests: {cpu: 10m, memory: 20Mi}}
  network-check-target:
    hostNetwork: false
    containers:
      network-check-target-container: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 10m, memory: 15Mi}}
  dns-default:
    hostNetwork: false
    containers:
      dns: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 50m, memory: 70Mi}}
      kube-rbac-proxy: {image: "${rbacProxy}", requests: {cpu: 10m, memory: 20Mi}}
  node-resolver:
    containers:
      dns-node-resolver: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 5m, memory: 21Mi}}
  machine-config-daemon:
    containers:
      machine-config-daemon: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 20m, memory: 50Mi}}
      kube-rbac-proxy: {image: "${rbacProxy}", requests: {cpu: 10m, memory: 20Mi}}
  node-exporter:
    containers:
      node-exporter: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 8m, memory: 32Mi}}
      kube-rbac-proxy: {image: "${rbacProxy}", requests: {cpu: 10m, memory: 20Mi}}
  tuned:
    containers:
      tuned: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 10m, memory: 50Mi}}
  node-ca:
    containers:
      node-ca: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 10m, memory: 10Mi}}
  aws-ebs-csi-driver-node:
    containers:
      csi-driver: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 10m, memory: 50Mi}}
      csi-node-driver-registrar: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 10m, memory: 50Mi}}
      csi-liveness-probe: {image: "${release}@sha256:${hex:64@fleet}", requests: {cpu: 10m, memory: 50Mi}}
sandboxImage: ${release}@sha256:${hex:64@fleet}
imageSizes:
  quay.io/openshift-release-dev/ocp-v4.0-art-dev: 484048055

# CRI-O lists an image under the digests of both its index and its manifest.
images:
  - {size: 1479440306, names: &release ["${release}@${digest}", "${release}@sha256:${hex:64@fleet}"]}
  - {size: 1406615662, names: *release}
  - {size: 1211478587, names: *release}
  - {size: 993884251, names: *release}
  - {size: 983329727, names: *release}
  - {size: 890225615, names: *release}
  - {size: 873702100, names: *release}
  - {size: 715256280, names: *release}
  - {size: 714289316, names: *release}
  - {size: 662550051, names: *release}
  - {size: 641621914, names: *release}
  - {size: 629653500, names: *release}
  - {size: 628893025, names: *release}
  - {size: 603856250, names: *release}
  - {size: 599871616, names: *release}
  - {size: 582168530, names: *release}
  - {size: 556713840, names: *release}
  - {size: 548760806, names: *release}
  - {size: 536588870, names: *release}
  - {size: 534948106, names: *release}
  - {size: 532798361, names: *release}
  - {size: 530980409, names: *release}
  - {size: 529086686, names: *release}
  - {size: 526817149, names: *release}
  - {size: 524601499, names: *release}
  - {size: 523077346, names: *release}
  - {size: 521179987, names: *release}
  - {size: 513083762, names: *release}
  - {size: 509245304, names: *release}
  - {size: 495475267, names: *release}
  - {size: 491779544, names: *release}
  - {size: 489459435, names: *release}
  - {size: 485654591, names: *release}

agents:
  csi-node: {daemonSet: aws-ebs-csi-driver-node}
  # Its writes to the Node are among the writers.
  ovnkube-node:
    description: OVN-Kubernetes with a zone for each node, which watches all pods and nodes and annotates its own pods.
    source: Read from the source of openshift/ovn-kubernetes, at commits of several releases.
    daemonSet: ovnkube-node
    userAgent: ip-${ip|dashed}/ovnkube@${hex:12@fleet} (linux/${arch}) kubernetes/v${version}
    encoding: protobuf
    qps: 50
    burst: 50
    watches:
      - {resource: pods}
      - {resource: nodes}
      - {resource: namespaces}
      - {resource: networkpolicies.networking.k8s.io}
      - {resource: services, labelSelector: "!service.kubernetes.io/service-proxy-name"}
      - resource: endpointslices.discovery.k8s.io
        labelSelector: "kubernetes.io/service-name,kubernetes.io/service-name!=,!service.kubernetes.io/headless"
    requests:
      - when: podStart
        oncePer: pod
        hostNetworkPods: false
        verb: update
        resource: pods/status
        namespace: ${pod.namespace}
        name: ${pod.name}
        body:
          metadata:
            annotations:
              k8s.ovn.org/pod-networks: "{\"default\":{\"ip_addresses\":[\"${pod.ip}/23\"],\"mac_address\":\"${mac}\",\
                \"gateway_ips\":[\"10.128.0.1\"],\"ip_address\":\"${pod.ip}/23\",\"gateway_ip\":\"10.128.0.1\"}}"
  multus:
    description: The Multus daemon, which records an event and the status of the network for each pod.
    source: Read from the source of multus-cni v4.1.0.
    daemonSet: multus
    customResources:
      network-attachment-definitions.k8s.cni.cncf.io: {kind: NetworkAttachmentDefinition}
    userAgent: multus-daemon/v0.0.0 (linux/${arch}) kubernetes/$Format
    encoding: protobuf
    qps: 50
    burst: 50
    watches:
      - {resource: pods, fieldSelector: "spec.nodeName=${name}"}
      - {resource: network-attachment-definitions.k8s.cni.cncf.io}
    requests:
      - when: podStart
        oncePer: pod
        hostNetworkPods: false
        verb: create
        resource: events
        namespace: ${pod.namespace}
        name: ${pod.name}.${hex:16}
        body:
          involvedObject:
            {apiVersion: v1, kind: Pod, namespace: "${pod.namespace}", name: "${pod.name}", uid: "${pod.uid}"}
          type: Normal
          reason: AddedInterface
          message: Add eth0 [${pod.ip}/23] from ovn-kubernetes
          source: {component: multus}
          count: 1
          firstTimestamp: ${time.now}
          lastTimestamp: ${time.now}
      - when: podStart
        oncePer: pod
        hostNetworkPods: false
        verb: update
        resource: pods/status
        namespace: ${pod.namespace}
        name: ${pod.name}
        body:
          metadata:
            annotations:
              k8s.v1.cni.cncf.io/network-status: |-
                [{
                    "name": "ovn-kubernetes",
                    "interface": "eth0",
                    "ips": [
                        "${pod.ip}"
                    ],
                    "mac": "${mac}",
                    "default": true,
                    "dns": {}
                }]
