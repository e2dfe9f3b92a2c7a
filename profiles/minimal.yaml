version: 1
description: A bare kubelet with containerd 1.x, and no cloud or add-ons.
source: A kubelet 1.34 with default settings on Debian 12.

machine:
  cpu: 4
  memory: 16Gi
  diskOverhead: 3432400Ki

kubelet:
  imagePullBandwidth: 1Gi  # its registry is on the same machine
