# What every kubelet reports. All profiles are merged over this, so they can change or remove any of it.
labels:
  beta.kubernetes.io/arch: ${arch}
  beta.kubernetes.io/os: ${os}
  kubernetes.io/arch: ${arch}
  kubernetes.io/hostname: ${name}
  kubernetes.io/os: ${os}
annotations:
  volumes.kubernetes.io/controller-managed-attach-detach: true
addresses:
  - {type: InternalIP, address: "${ip}"}
  - {type: Hostname, address: "${name}"}
conditions:
  MemoryPressure: {reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
  DiskPressure: {reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
  PIDPressure: {reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
  Ready: {status: True, reason: KubeletReady, message: kubelet is posting ready status}
reserved: kubeadm
