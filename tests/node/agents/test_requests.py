"""What an agent can ask for, as a real apiserver sees it."""

import re

import pytest

from tests.fleet.objects import pod, pod_spec
from tests.node.agents.scene import asked, open_watches, save_profile
from tests.support import FleetProcess, eventually

AGENTS = """
reader:
  daemonSet: &pod {containers: {main: {image: "example.com/agent:1"}}}
  customResources: {widgets.example.com: {kind: Widget, version: v2}}
  encoding: protobuf
  watches:
    - {resource: widgets.example.com, timeout: 2s}
    - {resource: pods, fieldSelector: "spec.nodeName=${name}", labelSelector: "!absent", timeout: 2s}
    - {resource: ns, cached: false, pageSize: 3, encoding: json, timeout: forever}
    - {resource: deployments, metadataOnly: true, pageSize: 0, namespace: "${self.namespace}"}
    - {resource: services, list: false}
    - {resource: leases, streaming: true}
  requests:
    - {verb: list, resource: serviceaccounts, pageSize: 20}
    - {verb: get, resource: nodes, name: "${name}", cached: true, metadataOnly: true}
    - {verb: get, path: /version}
brief:
  daemonSet: *pod
  watches: [{resource: nodes, for: 2s}]
writer:
  daemonSet: *pod
  userAgent: scribe/1
  encoding: protobuf
  customResources: {tracks.example.com: {kind: Track}}
  requests:
    - {verb: create, resource: configmaps, name: "notes-${name}", body: {data: {node: "${node.uid}"}}}
    - {verb: patch, resource: configmaps, name: "notes-${name}", body: {data: {merged: "${self.name}"}}}
    - verb: patch
      resource: configmaps
      name: notes-${name}
      patchType: json
      body: [{op: add, path: /data/added, value: "${index}"}]
    - {verb: patch, resource: configmaps, name: "notes-${name}", patchType: apply, body: {data: {applied: a}}}
    - verb: patch
      resource: nodes/status
      name: ${name}
      patchType: strategic
      body: {status: {conditions: [{type: Scribed, status: "True"}]}}
    - {verb: get, path: /livez, oncePer: node}
    - {verb: create, resource: selfsubjectaccessreviews, body: {spec: {nonResourceAttributes: {path: /, verb: get}}}}
    - {verb: update, resource: leases, name: "${name}", every: 300ms, ifMissing: {verb: create},
       body: {spec: {renewTime: "${time.micro}"}}}
    - when: podStart
      hostNetworkPods: false
      verb: get
      resource: tracks.example.com
      namespace: ${pod.namespace}
      name: ${pod.name}
      ifMissing: {verb: create, body: {spec: {ip: "${pod.ip}", labels: "${pod.labels}", replicas: 1}}}
    - {when: podStart, hostNetworkPods: false, oncePer: name, verb: create, resource: configmaps,
       name: "set-${pod.labelsHash}"}
    - {when: podStart, hostNetworkPods: false, oncePer: pod, verb: get, resource: namespaces, name: "${pod.namespace}"}
    - {when: podStop, verb: delete, resource: tracks.example.com, namespace: "${pod.namespace}", name: "${pod.name}"}
    - {when: containerStart, hostNetworkPods: false, every: 300ms, verb: get, resource: pods,
       namespace: "${pod.namespace}", name: "${pod.name}"}
slow:
  daemonSet: *pod
  readRate: 1Ki
  watches: [{resource: configmaps, namespace: default, labelSelector: large}]
"""


@pytest.fixture(scope="module", autouse=True)
def fleet(sandbox, tmp_path_factory):
    with FleetProcess(
        sandbox, "asks", nodes=1, profile=save_profile(tmp_path_factory.mktemp("asks"), AGENTS)
    ) as running:
        yield running
    assert not re.search("Agent |Requests failed", running.log), running.log


def test_lists_and_watches_are_made_as_written(sandbox):
    def queries(verb, resource):
        return [one.query for one in asked(sandbox, "reader-asks", verb, resource)]

    eventually(lambda: len({one.resource for one in asked(sandbox, "reader-asks", "watch") if one.code == 200}) == 6)
    selectors = {"fieldSelector": "spec.nodeName=asks-node-0", "labelSelector": "!absent"}
    assert queries("list", "pods") == [{**selectors, "limit": "500", "resourceVersion": "0"}]
    assert queries("watch", "pods")[0].items() >= selectors.items()
    assert queries("list", "namespaces")[0] == {"limit": "3"}
    assert queries("list", "namespaces")[1].keys() == {"limit", "continue"}
    assert "timeoutSeconds" not in queries("watch", "namespaces")[0]
    (listed,) = asked(sandbox, "reader-asks", "list", "deployments")
    assert listed.entry["requestURI"] == "/apis/apps/v1/namespaces/kube-system/deployments?resourceVersion=0"
    assert queries("list", "services") == []
    assert queries("watch", "leases")[0]["sendInitialEvents"] == "true"
    eventually(lambda: queries("get", "/version"))
    assert len(queries("list", "serviceaccounts")) > 1
    assert queries("get", "nodes") == [{"resourceVersion": "0"}]


def test_a_watch_carries_on_from_its_last_event_in_json_and_protobuf(sandbox, kubectl):
    def resumes_from(resource, made):
        watches = asked(sandbox, "reader-asks", "watch", resource)
        return int(watches[-1].query["resourceVersion"]) >= int(made["metadata"]["resourceVersion"])

    eventually(lambda: asked(sandbox, "reader-asks", "watch", "widgets"))
    widget = {"apiVersion": "example.com/v2", "kind": "Widget", "metadata": {"name": "a"}}
    kubectl("create", "-f", "-", stdin=widget)
    kubectl("create", "-f", "-", stdin=pod("seen", pod_spec("asks", nodeName="asks-node-0", hostNetwork=True)))
    for resource, name in (("widgets", "a"), ("pods", "seen")):
        made = kubectl.json("get", resource, name)
        eventually(lambda: resumes_from(resource, made))  # noqa: B023
        assert len(asked(sandbox, "reader-asks", "list", resource)) == 1
        kubectl("delete", resource, name)


def test_a_watch_can_end_for_good(sandbox):
    eventually(lambda: asked(sandbox, "brief-asks", "watch") and open_watches(sandbox, "brief-asks") == 0)
    assert len(asked(sandbox, "brief-asks", "watch")) == 1


def test_objects_are_written_from_templates_under_the_agents_field_manager(sandbox, kubectl, fleet):
    eventually(lambda: asked(sandbox, "writer-asks", "create", "selfsubjectaccessreviews"))
    (node,) = fleet.nodes()
    notes = kubectl.json("get", "configmap", "notes-asks-node-0", "-n", "kube-system", "--show-managed-fields")
    assert notes["data"].pop("merged").startswith("writer-asks-")
    assert notes["data"] == {"node": node["metadata"]["uid"], "added": "0", "applied": "a"}
    assert {entry["manager"] for entry in notes["metadata"]["managedFields"]} == {"scribe"}
    assert {one["type"] for one in node["status"]["conditions"]} >= {"Ready", "Scribed"}


def test_an_update_reads_its_object_only_at_first_and_after_a_conflict(sandbox, kubectl):
    def codes(verb):
        return [one.code for one in asked(sandbox, "writer-asks", verb, "leases")]

    eventually(lambda: len(codes("update")) > 2)
    reads = len(codes("get"))
    kubectl("label", "lease", "asks-node-0", "-n", "kube-system", "touched=yes")
    eventually(lambda: 409 in codes("update")[:-2])
    assert (codes("update").count(409), len(codes("get")) - reads) == (1, 1)
    assert kubectl.json("get", "lease", "asks-node-0", "-n", "kube-system")["metadata"]["labels"]["touched"] == "yes"


def test_it_acts_as_pods_come_and_go(sandbox, kubectl):
    def count(verb, resource, name=""):
        return sum(one.name.startswith(name) for one in asked(sandbox, "writer-asks", verb, resource))

    for name in ("web-1", "web-2"):
        kubectl(
            "create", "-f", "-", stdin=pod(name, pod_spec("asks"), labels={"app": "web", "pod-template-hash": name})
        )
    kubectl("wait", "pod/web-1", "pod/web-2", "--for=condition=Ready")
    eventually(lambda: count("get", "namespaces") == 2 and count("get", "pods", "web-1") > 2)
    made = kubectl.json("get", "pod", "web-1")
    wanted = {"ip": made["status"]["podIP"], "labels": made["metadata"]["labels"], "replicas": 1}
    assert kubectl.json("get", "track", "web-1")["spec"] == wanted
    assert (count("create", "tracks"), count("create", "configmaps", "set-")) == (2, 1)

    kubectl("delete", "pods", "-n", "kube-system", "-l", "k8s-app=writer-asks")
    eventually(lambda: count("get", "tracks", "web") == 4)  # the new agent looks at the pods that run
    assert count("get", "/livez") == 1
    kubectl("delete", "pod/web-1")
    eventually(lambda: kubectl("get", "tracks", "-o", "name").split() == ["track.example.com/web-2"])
    fetched, others = count("get", "pods", "web-1"), count("get", "pods", "web-2")
    eventually(lambda: count("get", "pods", "web-2") > others + 3)
    assert (count("get", "pods", "web-1"), count("get", "namespaces"), count("create", "tracks")) == (fetched, 2, 2)
    kubectl("delete", "pod/web-2")


def test_the_apiserver_drops_a_slow_reader(sandbox, kubectl):
    def dropped():
        found = re.search(
            r"apiserver_terminated_watchers_total\{.*configmaps.* (\d+)", kubectl("get", "--raw", "/metrics")
        )
        return int(found[1]) if found else 0

    def write_more():
        items = [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {"a": "x" * 200_000}}] * 20
        kubectl("create", "-f", "-", stdin={"apiVersion": "v1", "kind": "List", "items": items})
        return dropped() > before

    eventually(lambda: open_watches(sandbox, "slow-asks"))
    before, metadata = dropped(), {"generateName": "large-", "labels": {"large": "yes"}}
    eventually(write_more, 30)
    kubectl("delete", "--raw", "/api/v1/namespaces/default/configmaps?labelSelector=large")
