version: 1
extends: minimal
description: Nodes whose Cilium agent watches CiliumEndpointSlices.

agents:
  cilium:
    extends: cilium
    customResources:
      ciliumendpointslices.cilium.io: {kind: CiliumEndpointSlice, version: v2alpha1, namespaced: false}
    watches:
      - {resource: ciliumendpointslices.cilium.io}  # in place of ciliumendpoints.cilium.io
      # A list replaces the one that it inherits, so these repeat the built-in agent's other watches.
      - {resource: customresourcedefinitions.apiextensions.k8s.io, metadataOnly: true, encoding: json, for: 1s}
      - {resource: nodes, fieldSelector: "metadata.name=${name}"}
      - {resource: ciliumnodes.cilium.io, fieldSelector: "metadata.name=${name}"}
      - {resource: pods, fieldSelector: "spec.nodeName=${name}"}
      - {resource: namespaces}
      - resource: services
        labelSelector: "!service.kubernetes.io/headless,!service.kubernetes.io/service-proxy-name"
      - resource: endpointslices.discovery.k8s.io
        labelSelector: "endpointslice.kubernetes.io/managed-by!=endpointslice-mesh-controller.cilium.io,\
          !service.kubernetes.io/headless"
      - {resource: networkpolicies.networking.k8s.io}
      - {resource: ciliumnetworkpolicies.cilium.io}
      - {resource: ciliumclusterwidenetworkpolicies.cilium.io}
      - {resource: ciliumcidrgroups.cilium.io}
      - {resource: ciliumnodes.cilium.io}
      - {resource: ciliumidentities.cilium.io}
