import pytest

from hollownode.errors import InputError
from hollownode.machine.blueprint import Blueprint
from hollownode.profile.built_in import built_in_agents
from hollownode.profile.loading import load_profile


@pytest.fixture
def load(tmp_path):
    def load(agents, *overrides, extends="minimal"):
        (tmp_path / "p.yaml").write_text(f"version: 1\nextends: {extends}\nagents:\n  {agents}\n")
        return load_profile(str(tmp_path / "p.yaml"), overrides)

    return load


def daemon_sets(profile):
    return [one["metadata"]["name"] for one in Blueprint(profile, "prod", 0).daemon_sets()]


@pytest.mark.parametrize("name", built_in_agents())
def test_one_line_turns_a_built_in_agent_on_and_brings_its_daemon_set(load, name):
    profile = load(f"{name}: {{}}")
    assert profile == load(f"{name}:")
    assert profile.agents[name].source.startswith(("Recorded from", "Read from the source of"))
    assert daemon_sets(profile) == [f"{name}-prod"]


@pytest.mark.parametrize("name", ["minimal", "kubemark", "gce-realistic"])
def test_these_profiles_have_no_agents(name):
    assert load_profile(name).agents == {}


def test_a_built_in_agent_can_be_changed(load):
    stock = load("cilium: {}").agents["cilium"]
    changed = load("cilium: {qps: 50, burst: null}", "agents.cilium.encoding=json").agents["cilium"]
    assert (changed.qps, changed.burst, changed.encoding, changed.watches) == (50, None, "json", stock.watches)
    assert load("cni: {extends: cilium}").agents["cni"] == stock
    assert load("cilium: {}", "agents.cilium=null").agents == {}


def test_a_match_of_ones_own_replaces_the_built_in_pods(load):
    profile = load("cilium: {match: {labels: {app: mine}}}")
    assert profile.agents["cilium"].match.labels == {"app": "mine"}
    assert daemon_sets(profile) == []


def test_an_agent_with_its_own_requests_takes_nothing_from_a_built_in_of_its_name(load):
    agent = load("cilium: {match: {}, requests: [{verb: list, resource: pods}]}").agents["cilium"]
    assert (agent.watches, agent.qps, agent.daemon_set) == ((), None, None)


def test_a_providers_agent_does_not_bring_back_a_daemon_set_that_was_taken_out():
    assert load_profile("eks").daemon_set_of("aws-vpc-cni") == "aws-node"
    assert daemon_sets(load_profile("eks", ["daemonSets=null"])) == []


def test_naming_a_daemon_set_that_never_was_earns_a_warning(load, caplog):
    load_profile("eks", ["daemonSets.aws-node=null"])
    assert caplog.text == ""
    load("cilium: {daemonSet: aws-nod}", extends="eks")
    assert "agents.cilium.daemonSet: the profile has no such DaemonSet. Did you mean aws-node?" in caplog.text


def test_a_body_keeps_its_types_but_labels_are_text(load):
    body = "{metadata: {labels: {a: 1}}, spec: {n: 1, f: 1.5, t: true, q: '1', z: null, v: 1.2.3, o: 007, l: [2]}}"
    agent = load(f"a: {{match: {{}}, requests: [{{verb: create, resource: pods, body: {body}}}]}}").agents["a"]
    spec = {"n": 1, "f": 1.5, "t": True, "q": "1", "z": None, "v": "1.2.3", "o": "007", "l": [2]}
    assert agent.requests[0].body == {"metadata": {"labels": {"a": "1"}}, "spec": spec}


@pytest.mark.parametrize(
    ("agents", "message"),
    [
        ("cillium: {}", "Did you mean cilium?"),
        ("a: {extends: flanel}", "Did you mean flannel?"),
        ("a: {watches: [{resource: pods}]}", "say which pods it is"),
        ("cilium: {watches: [{resource: pods}]}", "extends: cilium"),
        ("a: {match: {}, watches: [{resource: Pods}]}", "is not a resource"),
        ("a: {match: {}, watches: [{resource: pods, feildSelector: a}]}", "Did you mean fieldSelector?"),
        ("a: {match: {}, watches: [{resource: pods, namespace: '${pod.namespace}'}]}", "needs a request whose `when`"),
        ("a: {match: {}, userAgent: '${self.name}', watches: [{resource: pods}]}", "an agent's watches and requests"),
        ("a: {match: {}, customResources: {widgets: {kind: W}}, watches: [{resource: pods}]}", "a plural and a group"),
    ],
)
def test_a_mistaken_agent_is_refused_with_its_line(load, agents, message):
    with pytest.raises(InputError, match=r"p\.yaml:4: agents\.") as caught:
        load(agents)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("verb: get, resource: pods", "a get needs a `name`"),
        ("verb: list", "either `resource` or `path`"),
        ("verb: watch, resource: pods", "should be 'get'"),
        ("verb: patch, resource: pods, name: a", "needs a `body`"),
        ("verb: patch, resource: pods, name: a, body: []", "`patchType: json`"),
        ("verb: delete, resource: pods, name: a, labelSelector: a", "only a list takes selectors"),
        ("verb: get, resource: pods/log, name: a", "would dial a made-up address"),
        ("verb: get, resource: nodes/proxy, name: a", "would dial a made-up address"),
        ("verb: get, path: /api/v1/nodes/a/proxy/metrics", "is not a path"),
        ("verb: get, path: /healthz/../api/v1/nodes", "is not a path"),
        ("verb: get, path: '/healthz?a=b c'", "is not a path"),
        ("verb: list, resource: pods, jitter: 0.1", "needs `every`"),
        ("verb: list, resource: pods, every: 0s", "greater than or equal to"),
        ("verb: get, resource: pods, name: '${pod.nam}', when: podStart", "Did you mean pod.name?"),
        ("verb: get, resource: pods, name: '${node.labels}'", "is not text"),
        ("verb: create, resource: pods, body: {a: ['x ${node.labels}']}", "is not text"),
        ("verb: create, resource: pods, body: {a: ['${']}", "is not a placeholder"),
        ("verb: create, resource: pods, body: {metadata: a}", "should be a map"),
    ],
)
def test_a_mistaken_request_is_refused(load, call, message):
    with pytest.raises(InputError, match=r"p\.yaml:4: agents\.a\.requests\[0\]") as caught:
        load(f"a: {{match: {{}}, requests: [{{{call}}}]}}")
    assert message in str(caught.value)
