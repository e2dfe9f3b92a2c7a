version: 1
extends: gce-realistic
description: gce-realistic after the e2e image puller has run, as on the nodes of Kubernetes' scale tests in 2017.
source: The e2e-image-puller manifest of kubernetes/kubernetes, with one tag of each repository. Sizes are made up.

images:
  - gcr.io/google_containers/busybox:1.24
  - gcr.io/google_containers/dnsutils:e2e
  - gcr.io/google_containers/eptest:0.1
  - gcr.io/google_containers/fakegitserver:0.1
  - gcr.io/google_containers/hostexec:1.2
  - gcr.io/google_containers/iperf:e2e
  - gcr.io/google_containers/jessie-dnsutils:e2e
  - gcr.io/google_containers/liveness:e2e
  - gcr.io/google_containers/mounttest:0.7
  - gcr.io/google_containers/mounttest-user:0.3
  - gcr.io/google_containers/netexec:1.7
  - gcr.io/google_containers/nettest:1.8
  - gcr.io/google_containers/nginx-slim:0.7
  - gcr.io/google_containers/n-way-http:1.0
  - gcr.io/google_containers/pause-amd64:3.0
  - gcr.io/google_containers/porter:cd5cb5791ebaa8641955f0e8c2a9bed669b1eaab
  - gcr.io/google_containers/portforwardtester:1.0
  - gcr.io/google_containers/redis:e2e
  - gcr.io/google_containers/resource_consumer:beta4
  - gcr.io/google_containers/resource_consumer/controller:beta4
  - gcr.io/google_containers/serve_hostname:v1.4
  - gcr.io/google_containers/test-webserver:e2e
  - gcr.io/google_containers/ubuntu:14.04
  - gcr.io/google_containers/update-demo:nautilus
  - gcr.io/google_containers/volume-ceph:0.1
  - gcr.io/google_containers/volume-gluster:0.2
  - gcr.io/google_containers/volume-iscsi:0.1
  - gcr.io/google_containers/volume-nfs:0.6
  - gcr.io/google_containers/volume-rbd:0.1
  - gcr.io/google_samples/gb-redisslave:v1
