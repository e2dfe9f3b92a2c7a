import re
from collections import Counter
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network

import pytest

from hollownode.errors import InputError
from hollownode.machine.addresses import ipv4_address, ipv4_count
from hollownode.machine.blueprint import MAX_NODES, Blueprint
from hollownode.machine.node_object import registration, sandbox_image, settled_node
from hollownode.machine.placeholders import distinct_values, generate
from hollownode.profile.loading import load_profile
from hollownode.profile.templates import parse_template
from tests.profile.saving import load_saved


def blueprint(text, **options):
    return Blueprint(load_saved(f"version: 1\n{text}".encode()), "test", 0, **options)


def machines(text, count, **options):
    return list(map(blueprint(text, **options).machine, range(count)))


@pytest.mark.parametrize(
    ("template", "pattern"),
    [
        ("${fleet}/${pool}/${index:4}/${ordinal|base36}", "test/default/0037/000011"),
        (
            "${zone} ${region} ${arch} ${uname} v${version} ${minorVersion}",
            "us-east-1a us-east-1 arm64 aarch64 v1.34.3 1.34",
        ),
        ("${instance.family} ${instance.category} ${instance.generation} ${instance.size|upper}", "m7g m 7 LARGE"),
        ("${hex:40} ${digits:19} ${alnum:4} ${letters:3}", r"[0-9a-f]{40} [1-9]\d{18} [0-9a-z]{4} [a-z]{3}"),
        ("${uuid} ${mac}", r"[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12} 02(:[0-9a-f]{2}){5}"),
        ("${subnet:10.128.0.0/14:23} ${address:10.88.0.0/16} ${number:5..7}", "10.128.74.0/23 10.88.0.39 [567]"),
        ("ip-${ip|dashed} ${externalIP}", r"ip-10-\d+-\d+-\d+ 198\.1[89]\.\d+\.\d+"),
        ("${labels:x/} ${labelNames:x/}", "x/a=1,x/b=2 a,b"),
        ("$${index} {a} $5", r"\$\{index} \{a} \$5"),
    ],
)
def test_placeholders(template, pattern):
    text = "zones: us-east-1a\nmachine: {instanceType: m7g.large}\nlabels: {x/b: 2, x/a: 1}\n"
    text += f"annotations: {{a: '{template}'}}"
    assert re.fullmatch(pattern, blueprint(text).machine(37).annotations["a"])


@pytest.mark.parametrize("template", ["${hex:2}", "${digits:3}", "${alnum:2}", "${letters:2}", "${number:10..99}"])
def test_a_generator_uses_up_its_values_before_it_repeats(template):
    (placeholder,) = parse_template(template)
    count = distinct_values(placeholder)
    assert len({generate(placeholder, "seed", position) for position in range(count)}) == count


def test_scopes_say_which_nodes_share_a_value():
    text = "zones: [a, b, c]\npools: {x: {}, y: {}}\nlabels:\n" + "".join(
        f"  {scope}: ${{hex:8@{scope}}}\n" for scope in ("node", "zone", "pool", "fleet")
    )
    fleet = machines(text, 12)
    assert [len({m.labels[scope] for m in fleet}) for scope in ("node", "zone", "pool", "fleet")] == [12, 6, 2, 1]


def test_a_variable_has_one_value_on_a_node():
    fleet = machines("variables: {images: '${hex:8}'}\nlabels: {a: '${images}', b: '${images}', c: '${hex:8}'}", 2)
    assert fleet[0].labels["a"] == fleet[0].labels["b"] not in (fleet[0].labels["c"], fleet[1].labels["a"])


def test_an_entry_that_needs_a_missing_fact_is_left_out():
    text = "machine: {instanceType: [g5.xlarge, m5.large]}\nlabels: {gpu: '${instance.gpuName}'}"
    assert {m.instance_type: m.labels.get("gpu") for m in machines(text, 2)} == {"g5.xlarge": "a10g", "m5.large": None}


@pytest.mark.parametrize("weights", [(1, 1), (3, 1), (7, 2, 1), (90, 9, 1), (1, 0, 5)])
def test_pools_have_exact_counts_and_any_fleet_comes_close(weights):
    pools = ", ".join(f"p{at}: {{weight: {weight}}}" for at, weight in enumerate(weights))
    names = [m.pool for m in machines(f"pools: {{{pools}}}", sum(weights))]
    for at, weight in enumerate(weights):
        assert names.count(f"p{at}") == weight
        assert all(abs(names[:n].count(f"p{at}") - n * weight / len(names)) < 1.5 for n in range(len(names)))


def test_choices_are_in_proportion_and_independent():
    text = "labels: {a: {oneOf: [x, y]}, b: {oneOf: {x: 0.5, y: 0.5}}, c: {oneOf: [x, y], share: 0.25}}"
    fleet = machines(text + "\nimages: [{pull: nginx, share: 0.1}]", 400)
    assert Counter(m.labels["a"] for m in fleet) == {"x": 200, "y": 200}
    assert 140 < sum(m.labels["a"] == m.labels["b"] for m in fleet) < 260
    assert Counter(m.labels.get("c") for m in fleet) == {None: 300, "x": 50, "y": 50}
    assert sum(len(m.images) for m in fleet) == 40


def test_entries_of_a_group_fall_on_the_same_nodes():
    fleet = machines("labels: {a: {value: x, share: 0.3, group: g}, b: {value: y, share: 0.3, group: g}}", 50)
    assert Counter(("a" in m.labels, "b" in m.labels) for m in fleet) == {(True, True): 15, (False, False): 35}


def test_a_node_does_not_depend_on_which_were_built_before():
    profile = load_profile("eks-karpenter")
    forwards, backwards = Blueprint(profile, "a", 1), Blueprint(profile, "a", 1)
    assert [forwards.machine(i) for i in range(30)] == [backwards.machine(i) for i in reversed(range(30))][::-1]


def test_what_nodes_have_in_common_is_shared():
    first, second = map(Blueprint(load_profile("aks", ["zones=a"]), "a", 0).machine, (0, 1))
    assert first.images is second.images
    assert first.capacity is second.capacity


@pytest.mark.parametrize("network", ["10.0.0.0/20", "10.0.0.0/24", "10.0.0.64/28"])
def test_addresses_fill_their_range_and_no_more(network):
    network = IPv4Network(network)
    addresses = {IPv4Address(ipv4_address(network, "key", index)) for index in range(ipv4_count(network))}
    assert len(addresses) == ipv4_count(network)
    assert addresses <= set(list(network.hosts())[1:])
    with pytest.raises(InputError, match="has addresses for"):
        ipv4_address(network, "key", ipv4_count(network))


def test_names_follow_a_given_network():
    fleet = Blueprint(load_profile("eks"), "a", 0, node_network=IPv4Network("172.18.255.0/24"))
    assert fleet.machine(252).name.startswith("ip-172-18-255-")
    with pytest.raises(InputError, match=r"253 nodes.*172.18.255.0/24"):
        fleet.machine(253)


def test_a_range_in_use_is_left():
    avoid = [IPv4Network("10.0.0.0/9"), IPv4Network("10.128.0.7/32")]
    fleet = blueprint("", avoid=avoid)
    (network,) = fleet.networks
    assert network.is_private
    assert not any(network.overlaps(taken) for taken in (*avoid, IPv4Network("10.244.0.0/16")))
    assert IPv4Address(fleet.machine(MAX_NODES - 1).internal_ips[0]) in network


def test_dual_stack():
    ipv4, ipv6 = blueprint("network: {ipv6: 'fd00:1::/64'}").machine(3).internal_ips
    assert IPv4Address(ipv4).is_private
    assert IPv6Address(ipv6) in IPv6Network("fd00:1::/64")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("name: solo", 1),
        ("name: n-${hex:2}", 256),
        ("name: n-${hex:8@pool}", 1),
        ("name: n-${ordinal}\npools: {a: {}, b: {}}", 1),
        ("name: ${pool}-${ordinal}\npools: {a: {}, b: {}}", MAX_NODES),
        ("variables: {id: '${hex:16}'}\nname: n-${id}", MAX_NODES),
    ],
)
def test_a_fleet_is_no_larger_than_its_names_allow(text, limit):
    fleet = blueprint(text)
    assert fleet.limit == limit
    with pytest.raises(InputError, match=f"can have {limit:,} node"):
        fleet.machine(limit)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name: Node-${index}", "lower-case"),
        ("labels: {a: '${ip}/24'}", "the label a would be"),
        ("images: [Nginx]", "cannot be pulled"),
        ("conditions: {Ready: null}", "needs the Ready condition"),
        ("variables: {a: '${hex:65536}', b: '${a}${a}${a}${a}${a}'}\nannotations: {a: '${b}'}", "longer than 256 KiB"),
    ],
)
def test_a_value_that_the_apiserver_would_refuse_is_caught_first(text, words):
    with pytest.raises(InputError, match=words):
        blueprint(text)


def test_labels_that_a_kubelet_may_not_set_get_another_writer():
    allowed = ["team", "a.node.kubernetes.io/b", "kubelet.kubernetes.io/b", "topology.kubernetes.io/zone", "xk8s.io/a"]
    forbidden = ["node-role.kubernetes.io/worker", "k8s.io/a", "topology.kubernetes.io/rack"]
    machine = Blueprint(load_profile("minimal", [f"labels.{key}=x" for key in allowed + forbidden]), "a", 0).machine(0)
    (contribution,) = machine.contributions
    assert list(contribution.labels) == forbidden
    assert registration(machine, 0)["metadata"]["labels"].keys() & {*allowed, *forbidden} == set(allowed)
    assert settled_node(machine, 0)["metadata"]["labels"].keys() >= {*allowed, *forbidden}


def test_shuffled_conditions_come_before_the_kubelets():
    orders = {tuple(c["type"] for c in settled_node(m, 0)["status"]["conditions"]) for m in machines("extends: gke", 8)}
    assert len(orders) == 8
    assert {order[-4:] for order in orders} == {("MemoryPressure", "DiskPressure", "PIDPressure", "Ready")}


def test_an_older_server_gets_an_older_kubelet():
    status = registration(blueprint("extends: kind", server_version="v1.29.4-gke.100").machine(0), 0)["status"]
    assert status["nodeInfo"]["kubeletVersion"] == status["nodeInfo"]["kubeProxyVersion"] == "v1.29.4"
    assert not {"features", "runtimeHandlers", "swap"} & {*status, *status["nodeInfo"]}


def test_the_sandbox_image_is_listed_once_a_pod_has_run():
    bare, busy = blueprint("").machine(0), blueprint("extends: gce-realistic").machine(0)
    assert "images" not in settled_node(bare, 0)["status"]
    assert settled_node(busy, 0)["status"]["images"][-1]["names"] == list(sandbox_image(busy).names)


def test_daemon_sets_are_split_only_where_pools_differ():
    same = blueprint("extends: gce-realistic\npools: {a: {}, b: {machine: {maxPods: 5}}}")
    assert len(same.daemon_sets()) == 3
    assert "hollownode.io/pool" not in same.machine(0).labels

    mixed = blueprint("extends: gce-realistic\npools: {a: {}, b: {daemonSets: {fluentd: null}}}")
    specs = {each["metadata"]["name"]: each["spec"]["template"]["spec"] for each in mixed.daemon_sets()}
    assert [name for name, spec in specs.items() if "affinity" in spec] == ["fluentd-a-test"]
    assert all(spec["nodeSelector"] == {"hollownode.io/fleet": "test"} for spec in specs.values())
    assert [mixed.machine(index).labels["hollownode.io/pool"] for index in (0, 1)] == ["a", "b"]
