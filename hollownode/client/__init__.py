"""Internal. Talking to an apiserver: kubeconfigs, credentials, protobuf, retries, and list and watch."""
