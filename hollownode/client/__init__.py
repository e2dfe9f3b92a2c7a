"""Internal. The apiserver client: kubeconfigs, credentials, HTTP, protobuf, rate limits, retries, list and watch."""
