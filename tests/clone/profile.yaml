version: 1
extends: minimal
name: zqnode-${index}
zones: [us-east-1a, us-east-1b]
labels:
  zqcorp.com/zqrack: {oneOf: [zqleft, zqright]}
pools:
  general: {weight: 3}
  control:
    labels: {node-role.kubernetes.io/control-plane: ""}
    taints: ["node-role.kubernetes.io/control-plane:NoSchedule"]
    staticPods:
      zqetcd:
        containers:
          zqetcd: {image: "registry.k8s.io/etcd:3.5.16-0", args: [--zqpeer=zqnode.zqcorp.com], requests: {cpu: 100m}}
  batch:
    weight: 2
    labels: {zqcorp.com/zqpool: zqbatch}
    taints: ["zqcorp.com/zqonly=zqbatch:NoSchedule"]
    machine: {capacity: {zqcorp.com/zqchip: 1}}
