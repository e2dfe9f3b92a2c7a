"""Made-up audit logs."""

import json
from itertools import count
from urllib.parse import urlencode

from hollownode.kube.request_paths import parse_request
from hollownode.kube.timestamps import micro_time
from hollownode.learn.agents import learn_agents
from hollownode.learn.document import extending_profile
from hollownode.learn.privacy import Anonymiser
from tests.profile.saving import load_saved

EPOCH = 1_800_000_000
WIDGETS = "/apis/example.com/v1beta1"
_ids = count()


def event(at, user, verb, path, *, code=200, name="", took=0.01, stage="ResponseComplete", fields=(), **query):
    target = parse_request(path)
    resource, _, group = target.resource.partition(".")
    about = {"resource": resource, "apiGroup": group, "subresource": target.subresource}
    return {
        "kind": "Event",
        "apiVersion": "audit.k8s.io/v1",
        "level": "Metadata",
        "auditID": f"id-{next(_ids)}",
        "stage": stage,
        "requestURI": f"{path}?{urlencode(query)}" if query else path,
        "verb": verb,
        "user": user,
        "sourceIPs": ["192.0.2.1"],
        "userAgent": "kubelet/v1.34.0",
        "objectRef": about | {"namespace": target.namespace, "name": name or target.name},
        "responseStatus": {"code": code},
        "requestReceivedTimestamp": micro_time(EPOCH + at),
        "stageTimestamp": micro_time(EPOCH + at + took),
    } | dict(fields)


class Pod:
    """A pod of an agent, which writes to a log."""

    def __init__(self, log, index, account="telemetry", bound=True, name=None, user_agent="telemetry/v1.2.3"):
        self.log, self.index, self.node = log, index, f"secretnode-{index}.corp.example"
        self.name, self.address = name or f"{account}-bcdf{'ghjklmnpqr'[index]}", f"198.51.100.{index}"
        extra = {"node-name": self.node, "pod-name": self.name, "pod-uid": f"uid-{self.name}"} if bound else {}
        self._user = {
            "username": f"system:serviceaccount:obs:{account}",
            "extra": {f"authentication.kubernetes.io/{key}": [value] for key, value in extra.items()},
        }
        self._fields = {"sourceIPs": [self.address], "userAgent": user_agent}

    def call(self, at, verb, path, **details):
        self.log.append(event(at, self._user, verb, path, fields=self._fields, **details))

    def kubelet(self, at, verb, path):
        self.log.append(event(at, {"username": f"system:node:{self.node}"}, verb, path))

    def watch(self, at, path, took=None, **query):
        """It is still open at the log's end unless it `took` some time."""
        query = {"watch": "true", "resourceVersion": "7", "timeoutSeconds": 400 + self.index} | query
        self.call(at, "watch", path, stage="ResponseStarted", **query)
        if took:
            self.log.append(
                self.log[-1] | {"stage": "ResponseComplete", "stageTimestamp": micro_time(EPOCH + at + took)}
            )

    def inform(self, at, path, took=None, **selectors):
        self.call(at, "list", path, limit=500, resourceVersion=0, **selectors)
        self.watch(at + 0.1, path, took, **selectors)


def log_of(behaviour, pods=4, length=600, **options):
    log = [event(at, {"username": "admin"}, "get", "/version") for at in (0, length)]
    for index in range(pods):
        behaviour(Pod(log, index, **options))
    return sorted(log, key=lambda each: each["stageTimestamp"])


def lines(log):
    return "".join(json.dumps(each) + "\n" for each in log)


def learn(folder, log, *keep):
    """Whatever is learned must be a valid profile."""
    data = lines(log) if isinstance(log, list) else log
    (folder / "audit.log").write_bytes(data.encode() if isinstance(data, str) else data)
    learned = learn_agents([str(folder / "audit.log")], Anonymiser(keep))
    load_saved(extending_profile("minimal", learned.settings).encode())
    return learned


def typical(pod):
    pod.inform(5, "/api/v1/pods", fieldSelector=f"spec.nodeName={pod.node}")
    for at in range(5, 600, 60):
        pod.call(at, "get", f"/api/v1/nodes/{pod.node}")
