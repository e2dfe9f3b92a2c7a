description: Node Feature Discovery's worker, which publishes a NodeFeature for its node and reads it every minute.
source: >-
  Recorded from node-feature-discovery v0.19.0, with the flags of its chart, against Kubernetes 1.34. The features are
  those of a generic virtual machine. The recorded NodeFeature had 51 kB, 42 kB of it the kernel's build options.

match:
  labels: {app.kubernetes.io/name: node-feature-discovery, role: worker}
daemonSet:
  hostNetwork: false
  priorityClassName: ""
  containers:
    worker:
      image: registry.k8s.io/nfd/node-feature-discovery:v0.19.0
      command: [nfd-worker]
      args: ["-owner-refs=pod,ds", -port=8080]
      ports: {http: 8080}
      requests: {cpu: 5m, memory: 64Mi}
      limits: {memory: 512Mi}
      hostPaths: [/boot, /etc/os-release, /sys, /usr/lib, /lib, /proc/swaps]
customResources:
  nodefeatures.nfd.k8s-sigs.io: {kind: NodeFeature, version: v1alpha1}

userAgent: nfd-worker/v0.0.0 (linux/${arch}) kubernetes/$Format
encoding: protobuf
qps: 5
burst: 10

requests:
  - {verb: get, resource: pods, name: "${self.name}"}
  - verb: get
    resource: nodefeatures.nfd.k8s-sigs.io
    version: v1alpha1
    name: ${name}
    ifMissing:
      verb: create
      body: &nodeFeature
        metadata:
          labels:
            nfd.node.kubernetes.io/node-name: ${name}
          annotations:
            nfd.node.kubernetes.io/worker.pod.uid: ${self.uid}
            nfd.node.kubernetes.io/worker.version: v0.19.0
          # The real second owner is the DaemonSet. Either keeps the object through a rollout.
          ownerReferences:
            - {apiVersion: v1, kind: Pod, name: "${self.name}", uid: "${self.uid}", blockOwnerDeletion: false}
            - {apiVersion: v1, kind: Node, name: "${name}", uid: "${node.uid}", blockOwnerDeletion: false}
        spec:
          labels:
            feature.node.kubernetes.io/cpu-cpuid.ADX: "true"
            feature.node.kubernetes.io/cpu-cpuid.AESNI: "true"
            feature.node.kubernetes.io/cpu-cpuid.AVX: "true"
            feature.node.kubernetes.io/cpu-cpuid.AVX2: "true"
            feature.node.kubernetes.io/cpu-cpuid.CMPXCHG8: "true"
            feature.node.kubernetes.io/cpu-cpuid.FMA3: "true"
            feature.node.kubernetes.io/cpu-cpuid.FXSR: "true"
            feature.node.kubernetes.io/cpu-cpuid.HYPERVISOR: "true"
            feature.node.kubernetes.io/cpu-cpuid.LAHF: "true"
            feature.node.kubernetes.io/cpu-cpuid.MOVBE: "true"
            feature.node.kubernetes.io/cpu-cpuid.OSXSAVE: "true"
            feature.node.kubernetes.io/cpu-cpuid.SYSCALL: "true"
            feature.node.kubernetes.io/cpu-cpuid.X87: "true"
            feature.node.kubernetes.io/cpu-cpuid.XSAVE: "true"
            feature.node.kubernetes.io/cpu-cpuid.XSAVEOPT: "true"
            feature.node.kubernetes.io/cpu-hardware_multithreading: "true"
            feature.node.kubernetes.io/kernel-config.NO_HZ: "true"
            feature.node.kubernetes.io/kernel-config.NO_HZ_IDLE: "true"
            feature.node.kubernetes.io/storage-nonrotationaldisk: "true"
          features:
            flags:
              cpu.cpuid:
                elements: {
                  ADX: {}, AESNI: {}, AVX: {}, AVX2: {}, BMI1: {}, BMI2: {}, CLMUL: {}, CMOV: {}, CMPXCHG8: {},
                  CX16: {}, F16C: {}, FMA3: {}, FXSR: {}, HYPERVISOR: {}, LAHF: {}, LZCNT: {}, MMX: {}, MOVBE: {},
                  NX: {}, OSXSAVE: {}, POPCNT: {}, RDRAND: {}, RDSEED: {}, RDTSCP: {}, SSE: {}, SSE2: {}, SSE3: {},
                  SSE4: {}, SSE42: {}, SSSE3: {}, SYSCALL: {}, X87: {}, XSAVE: {}, XSAVEOPT: {}}
            attributes:
              cpu.topology: {elements: {hardware_multithreading: "true", socket_count: "1"}}
              kernel.selinux: {elements: {enabled: "false"}}
              memory.hugepages: {elements: {enabled: "false", hugepages-1Gi: "0", hugepages-2Mi: "0"}}
              memory.numa: {elements: {is_numa: "false", node_count: "1"}}
              memory.swap: {elements: {enabled: "false"}}
              system.name: {elements: {nodename: "${name}"}}
              system.dmiid: {elements: {product_name: "${instanceType}"}}
              kernel.config:
                elements: {
                  64BIT: "y", ACPI: "y", AUDIT: "y", BLK_DEV_LOOP: m, BLK_DEV_NVME: m, BLOCK: "y", BPF: "y",
                  BPF_JIT: "y", BPF_SYSCALL: "y", BRIDGE: m, BRIDGE_NETFILTER: m, CFS_BANDWIDTH: "y", CGROUPS: "y",
                  CGROUP_BPF: "y", CGROUP_CPUACCT: "y", CGROUP_DEVICE: "y", CGROUP_FREEZER: "y", CGROUP_HUGETLB: "y",
                  CGROUP_PIDS: "y", CGROUP_SCHED: "y", CPUSETS: "y", DEBUG_INFO_BTF: "y", DUMMY: m, EPOLL: "y",
                  EXT4_FS: m, FAIR_GROUP_SCHED: "y", FUSE_FS: m, GENEVE: m, HUGETLBFS: "y", HYPERVISOR_GUEST: "y",
                  INET: "y", INOTIFY_USER: "y", IPC_NS: "y", IPV6: "y", IPVLAN: m, IP_SET: m, IP_VS: m, IP_VS_RR: m,
                  KEYS: "y", KPROBES: "y", MACVLAN: m, MEMCG: "y", MODULES: "y", NAMESPACES: "y", NET: "y",
                  NETFILTER: "y", NET_CLS_BPF: m, NET_NS: "y", NET_SCH_INGRESS: m, NFS_FS: m, NF_CONNTRACK: m,
                  NF_NAT: m, NF_TABLES: m, NO_HZ: "y", NO_HZ_IDLE: "y", NUMA: "y", OVERLAY_FS: m, PCI: "y",
                  PERF_EVENTS: "y", PID_NS: "y", POSIX_MQUEUE: "y", PROC_FS: "y", PSI: "y", SECCOMP: "y",
                  SECCOMP_FILTER: "y", SMP: "y", SWAP: "y", SYSFS: "y", TMPFS: "y", TRANSPARENT_HUGEPAGE: "y", TUN: m,
                  USER_NS: "y", UTS_NS: "y", VETH: m, VIRTIO_BLK: m, VIRTIO_NET: m, VXLAN: m, WIREGUARD: m, XFS_FS: m}
              # One value stands for the other build options, so that the object has the recorded size.
              kernel.others: {elements: {options: "${alnum:46000@fleet}"}}
            instances:
              network.device:
                elements:
                  - attributes: {name: eth0, mtu: "1500", operstate: up, speed: "-1"}
              network.virtual:
                elements:
                  - attributes: {name: lo, mtu: "65536", operstate: unknown}
              storage.block:
                elements:
                  - attributes: {name: nvme0n1, dax: "0", nr_zones: "0", rotational: "0", zoned: none}
    ifFound: {verb: update, body: *nodeFeature}  # a new pod writes its uid
  - verb: get
    resource: nodefeatures.nfd.k8s-sigs.io
    version: v1alpha1
    name: ${name}
    delay: 60s
    every: 60s
    ifMissing: {verb: create, body: *nodeFeature}
