"""Made-up clusters of the company Zorblat, as dumps of them would read. Every private word is in SECRETS."""

import base64
import json
from random import Random
from uuid import UUID

SECRETS = ("zorblat", "quuxpay", "wibble", "frobnitz", "731905562284", "alice", "hunter2", "météo", "9999-wobble")
TIME = "2025-03-04T05:06:07Z"
HEALTHY = {
    "MemoryPressure": ("False", "KubeletHasSufficientMemory", "kubelet has sufficient memory available"),
    "DiskPressure": ("False", "KubeletHasNoDiskPressure", "kubelet has no disk pressure"),
    "PIDPressure": ("False", "KubeletHasSufficientPID", "kubelet has sufficient PID available"),
    "Ready": ("True", "KubeletReady", "kubelet is posting ready status"),
}


def condition(kind, status, reason, message):
    times = {"lastHeartbeatTime": TIME, "lastTransitionTime": TIME}
    return {"type": kind, "status": status, **times, "reason": reason, "message": message}


def image(name, size=None):
    random = Random(name)
    digest = f"{name.rpartition(':')[0]}@sha256:{random.randbytes(32).hex()}"
    return {"names": [digest, name], "sizeBytes": size or random.randint(10**7, 10**9)}


SYSTEM_IMAGES = [image(f"registry.k8s.io/{name}") for name in ("kube-proxy:v1.31.4", "pause:3.10", "etcd:3.5.16-0")]
APP_IMAGES = [
    image(f"731905562284.dkr.ecr.eu-west-1.amazonaws.com/quuxpay/{'service' * (1 + n % 4)}{n}:v1.{n}")
    for n in range(400)
]


def manager(name, subresource=None, labels=(), annotations=(), conditions=()):
    fields = {
        "f:metadata": {
            "f:labels": {f"f:{key}": {} for key in labels},
            "f:annotations": {f"f:{key}": {} for key in annotations},
        },
        "f:status": {"f:conditions": {f'k:{{"type":"{kind}"}}': {} for kind in conditions}},
    }
    entry = {"manager": name, "operation": "Update", "apiVersion": "v1", "time": TIME, "fieldsType": "FieldsV1"}
    return entry | {"fieldsV1": fields} | ({"subresource": subresource} if subresource else {})


def plain(name, ip, random, apps=5):
    uuid = UUID(int=random.getrandbits(128))
    labels = {
        f"{prefix}kubernetes.io/{k}": v for prefix in ("", "beta.") for k, v in (("os", "linux"), ("arch", "amd64"))
    }
    capacity = {
        "cpu": "4",
        "ephemeral-storage": "83873772Ki",
        "hugepages-2Mi": "0",
        "memory": "16069020Ki",
        "pods": "58",
    }
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {
            "name": name,
            "uid": str(UUID(int=random.getrandbits(128))),
            "resourceVersion": str(random.getrandbits(24)),
            "creationTimestamp": TIME,
            "labels": labels | {"kubernetes.io/hostname": name},
            "annotations": {
                "node.alpha.kubernetes.io/ttl": "0",
                "volumes.kubernetes.io/controller-managed-attach-detach": "true",
            },
        },
        "spec": {},
        "status": {
            "capacity": capacity,
            "allocatable": capacity | {"cpu": "3920m", "ephemeral-storage": "76224326324", "memory": "15052188Ki"},
            "conditions": [condition(kind, *state) for kind, state in HEALTHY.items()],
            "addresses": [{"type": "InternalIP", "address": ip}, {"type": "Hostname", "address": name}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": 10250}},
            "nodeInfo": {
                "machineID": uuid.hex,
                "systemUUID": str(uuid),
                "bootID": str(UUID(int=random.getrandbits(128))),
                "kernelVersion": "6.1.119-129.201.amzn2023.x86_64",
                "osImage": "Amazon Linux 2023.6.20241212",
                "containerRuntimeVersion": "containerd://1.7.23",
                "kubeletVersion": "v1.31.4-eks-aeac579",
                "kubeProxyVersion": "v1.31.4-eks-aeac579",
                "operatingSystem": "linux",
                "architecture": "amd64",
            },
            "images": random.sample(APP_IMAGES, apps) + SYSTEM_IMAGES,
        },
    }


def aws(index, random, instance_type="m5.xlarge", pool="wibble"):
    ip, zone = f"10.41.{index // 200}.{index % 200 + 20}", f"eu-west-1{'abc'[index % 3]}"
    # Most nodes are young and have pulled little. The old ones are at the kubelet's limit.
    apps = 47 if random.random() < 0.35 else random.randint(4, 12)
    node = plain(f"ip-{ip.replace('.', '-')}.eu-west-1.compute.internal", ip, random, apps)
    instance = f"i-0{random.randbytes(8).hex()}"
    node["spec"]["providerID"] = f"aws:///{zone}/{instance}"
    node["metadata"]["annotations"]["csi.volume.kubernetes.io/nodeid"] = f'{{"ebs.csi.aws.com":"{instance}"}}'
    node["metadata"]["labels"] |= {
        "karpenter.sh/nodepool": pool,
        "karpenter.sh/capacity-type": "on-demand" if index % 4 == 0 else "spot",
        "karpenter.k8s.aws/instance-family": instance_type.partition(".")[0],
        "node.kubernetes.io/instance-type": instance_type,
        "topology.k8s.aws/zone-id": f"euw1-az{index % 3 + 1}",
        "topology.kubernetes.io/region": "eu-west-1",
        "topology.kubernetes.io/zone": zone,
    }
    return node


def windows(index, random):
    node = plain(name := f"akswibble{index:06}", f"10.224.1.{index % 250 + 4}", random)
    node["metadata"]["labels"] |= {"kubernetes.io/os": "windows", "beta.kubernetes.io/os": "windows"}
    node["metadata"]["labels"] |= {"node.kubernetes.io/windows-build": "10.0.20348", "agentpool": "wibble"}
    info = node["status"]["nodeInfo"]
    info |= {"machineID": name, "bootID": str(random.randint(5, 30)), "systemUUID": info["systemUUID"].upper()}
    info |= {
        "operatingSystem": "windows",
        "osImage": "Windows Server 2022 Datacenter",
        "kernelVersion": "10.0.20348.2655",
    }
    for part in ("capacity", "allocatable"):
        del node["status"][part]["hugepages-2Mi"]
    return node


def old(index, random):
    """Kubernetes 1.9."""
    node = plain(f"wibble{index + 1}", f"192.168.100.{index + 100}", random, 12)
    for key in ("kubernetes.io/os", "kubernetes.io/arch"):
        del node["metadata"]["labels"][key]
    out_of_disk = condition(
        "OutOfDisk", "False", "KubeletHasSufficientDisk", "kubelet has sufficient disk space available"
    )
    node["status"]["conditions"] = [
        out_of_disk,
        *(c for c in node["status"]["conditions"] if c["type"] != "PIDPressure"),
    ]
    node["status"]["nodeInfo"] |= {"kubeletVersion": "v1.9.6", "kubeProxyVersion": "v1.9.6"}
    return node


def secretive(index, random):
    """A private word in every place that can hold one."""
    host = f"quuxpay-db-{index:02}"
    node = plain(f"{host}.frobnitz.zorblat.com", f"172.30.9.{index + 10}", random, 20)
    metadata, status = node["metadata"], node["status"]
    metadata["labels"] |= {
        "zorblat.com/team": "quuxpay",
        "wibble-enabled": "true",
        "owner": random.choice(["alice", "Alice.Wibble"]),
        "node-role.kubernetes.io/quuxpay": "",
        "cloud.google.com/zorblat": "9999-wobble",
        "feature.node.kubernetes.io/custom-Frobnitz": "true",
        "feature.node.kubernetes.io/system-os_release.ID": "zorblatos",
        "node.kubernetes.io/instance-type": "zorblat.large",
        "topology.kubernetes.io/region": "frobnitz",
        "topology.kubernetes.io/zone": f"frobnitz-{index % 2}",
    }
    metadata["annotations"] |= {
        "zorblat.com/note": "ask alice@zorblat.com about the météo, password hunter2, ${name} $",
        "zorblat.com/state": base64.b64encode(random.randbytes(300)).decode(),
        "k3s.io/node-env": json.dumps({"ZORBLAT_TOKEN": "hunter2", "gateway": "172.30.9.1"}, separators=(",", ":")),
        "node.gke.io/last-applied-node-labels": "zorblat.com/team=quuxpay,cloud.google.com/gke-nodepool=wibble",
        "nfd.node.kubernetes.io/feature-labels": "custom-Frobnitz,zorblat.com/team",
        "csi.volume.kubernetes.io/nodeid": f'{{"csi.zorblat.com":"iqn.wibble:{host}"}}',
    }
    metadata["finalizers"] = ["zorblat.com/hold"]
    metadata["managedFields"] = [
        manager("kubelet", "status", conditions=HEALTHY),
        manager("zorblat-operator", labels=["zorblat.com/team", "node-role.kubernetes.io/quuxpay"]),
        manager("kubectl-label", labels=["owner"]),
        manager(host, "status", annotations=["zorblat.com/state"]),
        manager("node-problem-detector", "status", conditions=["ZorblatAgentProblem"]),
    ]
    node["spec"] = {
        "providerID": f"zorblat://731905562284/{status['nodeInfo']['systemUUID']}",
        "taints": [{"key": "zorblat.com/dedicated", "value": "quuxpay", "effect": "NoSchedule"}],
    }
    status["conditions"].insert(0, condition("ZorblatAgentProblem", "False", "WibbleIsUp", f"{host} reaches frobnitz"))
    status["addresses"] += [
        {"type": "InternalIP", "address": f"2a01:4f8:c17:b8f::{index + 1:x}"},
        {"type": "ExternalDNS", "address": f"edge{index}.zorblat.com"},
    ]
    for part in ("capacity", "allocatable"):
        status[part]["zorblat.com/quuxpay-hsm"] = "2"
    status["nodeInfo"] |= {
        "kernelVersion": "6.1.0-zorblat3",
        "osImage": "ZorblatOS 4",
        "kubeletVersion": "v1.31.4+wibble",
    }
    status["runtimeHandlers"] = [{"name": "frobnitz", "features": {"userNamespaces": True}}]
    status["images"] += map(
        image,
        (
            "docker.io/library/quuxpay:latest",
            "docker.io/library/nginx:1.27-zorblat",
            "registry.k8s.io.zorblat.com/pause:3.9",
            "gcr.io/zorblat/kube-proxy:v1",
            "harbor.zorblat.com:5000/registry.k8s.io/pause:3.9",
        ),
    )
    return node


def karpenter(index, random):
    """More instance types, and more sets of labels, than there can be pools."""
    family = random.choice(
        [f"{kind}{suffix}" for kind in "cmr" for suffix in ("5", "5a", "5d", "6i", "6a", "7i", "7a")]
    )
    size = random.choice(["large", "xlarge", "2xlarge", "4xlarge"])
    node = aws(index, random, f"{family}.{size}", random.choice(["wibble", "wibble", "quuxpay-batch"]))
    optional = ("team", "tier", "canary", "project", "gpu", "cache", "edge")
    node["metadata"]["labels"] |= {key: random.choice(["alice", "wibble"]) for key in optional if random.random() < 0.3}
    return node


def mixed(index, random):
    return (aws, aws, aws, windows, old)[index % 5](index, random)


def cluster(build, count, seed=0):
    random = Random(seed)
    return [build(index, random) for index in range(count)]
