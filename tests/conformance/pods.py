"""Does what scenarios most often do to pods in this process, as kubectl takes seconds to start on a busy machine."""

import argparse
import json
import re
import time

from kubernetes import config

KUBECTL_SECONDS = 0.1  # what it takes on a quiet one
_KUBECTL = argparse.ArgumentParser()
_KUBECTL.add_argument("names", nargs="+")
_KUBECTL.add_argument("--force", action="store_true")
_KUBECTL.add_argument("--grace-period", type=int)
for _flag in ("--wait", "--timeout", "--subresource", "-p"):
    _KUBECTL.add_argument(_flag, default="")
_JSONPATH = re.compile(r"jsonpath=\{(?P<path>[\w.\[\]]+)\}(?:=(?P<value>.*))?")


def parse_arguments(arguments):
    return _KUBECTL.parse_args(arguments)


class Pods:
    def __init__(self, sandbox, namespace):
        api = config.new_client_from_config(str(sandbox.kubeconfig))
        self._http = api.rest_client.pool_manager  # its models would refuse some of what the apiserver takes
        self._url = f"{api.configuration.host}/api/v1/namespaces/{namespace}/pods"

    def close(self):
        self._http.clear()

    def create(self, name, spec):
        self._send("POST", "", {"metadata": {"name": name}, "spec": spec})

    def run(self, verb, arguments):
        """`kubectl delete pod ARGUMENTS` or `kubectl patch pod ARGUMENTS`. Returns the apiserver's last answer."""
        options = parse_arguments(arguments)
        time.sleep(KUBECTL_SECONDS)
        for name in options.names:
            if verb == "patch":
                path = f"/{name}/{options.subresource}".rstrip("/")
                answer = self._send("PATCH", path, json.loads(options.p), "application/strategic-merge-patch+json")
            else:
                answer = self._send("DELETE", f"/{name}", {"gracePeriodSeconds": options.grace_period})
        for name in options.names if verb == "delete" and options.wait != "false" else ():
            self.wait(name, "delete")
        return answer

    def get(self, name):
        """None if there is no such pod."""
        return next(iter(json.load(self._list(name))["items"]), None)

    def wait(self, name, what):
        """The first state of the pod that `kubectl wait --for WHAT` would accept."""
        listed = json.load(self._list(name))
        if holds(what, pod := next(iter(listed["items"]), None)):
            return pod
        since = listed["metadata"]["resourceVersion"]
        with self._list(name, watch="true", resourceVersion=since, timeoutSeconds=45) as stream:
            for change in map(json.loads, stream):
                assert change["type"] != "ERROR", change
                if holds(what, pod := None if change["type"] == "DELETED" else change["object"]):
                    return pod
        raise AssertionError(f"pod/{name} never met {what}")

    def _send(self, method, path, body, kind="application/json"):
        answer = self._http.request(method, self._url + path, body=json.dumps(body), headers={"Content-Type": kind})
        assert answer.status < 300, answer.data
        return json.loads(answer.data)

    def _list(self, name, **query):
        fields = {"fieldSelector": f"metadata.name={name}", **query}
        answer = self._http.request("GET", self._url, fields=fields, preload_content=False)
        assert answer.status == 200, answer.data
        return answer


def holds(what, pod):
    if pod is None or what == "delete":
        return pod is None and what == "delete"
    if what.startswith("condition="):
        kind, _, status = what.removeprefix("condition=").partition("=")
        return (kind, status or "True") in [(one["type"], one["status"]) for one in pod["status"].get("conditions", ())]
    match, found = _JSONPATH.fullmatch(what), pod
    try:
        for part in re.findall(r"\w+", match["path"]):
            found = found[int(part) if part.isdigit() else part]
    except LookupError:
        return False
    return match["value"] in (None, found, json.dumps(found))
