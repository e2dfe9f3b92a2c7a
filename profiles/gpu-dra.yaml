version: 1
extends: gpu
description: The gpu profile with eight A100s that NVIDIA's DRA driver publishes, whole or cut into MIG slices.
source: The source, documentation and Helm chart of NVIDIA's DRA driver as of August 2026, and go-nvml's A100.

variables:
  # One of the layouts below, which are named as in NVIDIA's mig-parted.
  mig: all-disabled
  gpu: {by: "${instanceType}", cases: {p4de.24xlarge: a100-80gb}, value: "${instance.gpuName}"}
machine:
  instanceType: p4d.24xlarge
  devicePlugin: false

daemonSets:
  nvidia-device-plugin: null
  nvidia-dra-driver:
    hostNetwork: false
    containers:
      gpus:
        image: nvcr.io/nvidia/k8s-dra-driver-gpu:v25.12.0
        command: [gpu-kubelet-plugin]
        hostPaths: [/var/lib/kubelet/plugins_registry, /var/lib/kubelet/plugins, /var/run/cdi]
        privileged: true

deviceClasses:
  gpu.nvidia.com:
    selectors: ["device.driver == 'gpu.nvidia.com' && device.attributes['gpu.nvidia.com'].type == 'gpu'"]
    extendedResourceName: nvidia.com/gpu
  mig.nvidia.com:
    selectors: ["device.driver == 'gpu.nvidia.com' && device.attributes['gpu.nvidia.com'].type == 'mig'"]

draDrivers:
  gpu.nvidia.com:
    program: gpu-kubelet-plugin
    devices:
      gpu:
        count: ${instance.gpus}
        name: gpu-${device.index}
        attributes:
          type: gpu
          uuid: GPU-${device.uuid}
          # The driver has dropped this since release 25.8, but its demos still select by it.
          index: {int: "${device.index}"}
          productName:
            by: ${gpu}
            cases: {t4: Tesla T4, v100: Tesla V100-SXM2-32GB, a100: NVIDIA A100-SXM4-40GB,
              a100-80gb: NVIDIA A100-SXM4-80GB, h100: NVIDIA H100 80GB HBM3, h100-80gb: NVIDIA H100 80GB HBM3}
            value: NVIDIA ${gpu|upper}
          brand: Nvidia
          architecture:
            by: ${gpu}
            cases: {t4: Turing, t4g: Turing, v100: Volta, l4: Ada Lovelace, l40s: Ada Lovelace, h100: Hopper,
              h100-80gb: Hopper, h200: Hopper}
            value: Ampere
          cudaComputeCapability:
            version:
              by: ${gpu}
              cases: {t4: 7.5.0, t4g: 7.5.0, v100: 7.0.0, a10g: 8.6.0, l4: 8.9.0, l40s: 8.9.0, h100: 9.0.0,
                h100-80gb: 9.0.0, h200: 9.0.0}
              value: 8.0.0
          driverVersion: {version: 550.90.7}
          cudaDriverVersion: {version: 12.4.0}
          resource.kubernetes.io/pciBusID: 0000:${device.index}1:00.0
          # Two GPUs share each root complex.
          resource.kubernetes.io/pcieRoot:
            by: ${device.index}
            cases: {"0": "pci0000:00", "1": "pci0000:00", "2": "pci0000:20", "3": "pci0000:20",
              "4": "pci0000:40", "5": "pci0000:40"}
            value: pci0000:60
        capacity:
          memory:
            by: ${gpu}
            cases: {t4: 15Gi, v100: 32Gi, l4: 23034Mi, a100: 40Gi, a100-80gb: 80Gi, h100: 81559Mi, h100-80gb: 81559Mi}
            value: ${instance.gpuMemoryMi}Mi

        # A slice's name ends in the id of its profile and the first memory slice that it takes.
        layout: ${mig}
        layouts:
          all-disabled: {}
          all-1g.5gb:
            parts:
              - name: gpu-${device.index}-mig-1g5gb-19-0
                attributes: &1g
                  <<: &mig {type: mig, uuid: "MIG-${uuid}", parentUUID: "GPU-${device.uuid}", index: null}
                  profile: 1g.5gb
                capacity:
                  <<: &1g-units {memory: 4864Mi, multiprocessors: 14, copyEngines: 1, decoders: 0, encoders: 0,
                    jpegEngines: 0, ofaEngines: 0}
                  memorySlice0: 1
              - name: gpu-${device.index}-mig-1g5gb-19-1
                attributes: *1g
                capacity: {<<: *1g-units, memorySlice1: 1}
              - &1g-at-2
                name: gpu-${device.index}-mig-1g5gb-19-2
                attributes: *1g
                capacity: {<<: *1g-units, memorySlice2: 1}
              - &1g-at-3
                name: gpu-${device.index}-mig-1g5gb-19-3
                attributes: *1g
                capacity: {<<: *1g-units, memorySlice3: 1}
              - name: gpu-${device.index}-mig-1g5gb-19-4
                attributes: *1g
                capacity: {<<: *1g-units, memorySlice4: 1}
              - name: gpu-${device.index}-mig-1g5gb-19-5
                attributes: *1g
                capacity: {<<: *1g-units, memorySlice5: 1}
              - name: gpu-${device.index}-mig-1g5gb-19-6
                attributes: *1g
                capacity: {<<: *1g-units, memorySlice6: 1}
          all-2g.10gb:
            parts:
              - &2g-at-0
                name: gpu-${device.index}-mig-2g10gb-14-0
                attributes: &2g {<<: *mig, profile: 2g.10gb}
                capacity:
                  <<: &2g-units {<<: *1g-units, memory: 9856Mi, multiprocessors: 28, copyEngines: 2, decoders: 1}
                  memorySlice0: 1
                  memorySlice1: 1
              - name: gpu-${device.index}-mig-2g10gb-14-2
                attributes: *2g
                capacity: {<<: *2g-units, memorySlice2: 1, memorySlice3: 1}
              - name: gpu-${device.index}-mig-2g10gb-14-4
                attributes: *2g
                capacity: {<<: *2g-units, memorySlice4: 1, memorySlice5: 1}
          all-3g.20gb:
            parts:
              - name: gpu-${device.index}-mig-3g20gb-9-0
                attributes: &3g {<<: *mig, profile: 3g.20gb}
                capacity:
                  <<:
                    - &3g-units {<<: *1g-units, memory: 19968Mi, multiprocessors: 42, copyEngines: 3, decoders: 2}
                    - &lower-half {memorySlice0: 1, memorySlice1: 1, memorySlice2: 1, memorySlice3: 1}
              - &3g-at-4
                name: gpu-${device.index}-mig-3g20gb-9-4
                attributes: *3g
                capacity:
                  <<:
                    - *3g-units
                    - &upper-half {memorySlice4: 1, memorySlice5: 1, memorySlice6: 1, memorySlice7: 1}
          all-7g.40gb:
            parts:
              - name: gpu-${device.index}-mig-7g40gb-0-0
                attributes: {<<: *mig, profile: 7g.40gb}
                capacity: {<<: [*lower-half, *upper-half], memory: 40192Mi, multiprocessors: 98, copyEngines: 7,
                  decoders: 5, encoders: 0, jpegEngines: 1, ofaEngines: 1}
          all-balanced:
            parts: &balanced [*2g-at-0, *1g-at-2, *1g-at-3, *3g-at-4]
          half-balanced: {first: 4, parts: *balanced}
