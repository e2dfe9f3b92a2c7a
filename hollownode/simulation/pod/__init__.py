"""Internal. The pod state machine: pods and the passing of time go in, statuses and events come out.

It keeps the shape of the kubelet's own (v1.34), because the requests that the apiserver sees follow from that shape:
`manager` admits pods, a `worker` for each syncs it, `runtime` starts and stops its containers, `probes` watch them,
and `status` reports what the last once-a-second relist saw.
"""
