"""For the tests of running agents: their profiles, their users' manifests, and their requests in the audit log."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import yaml

from tests.fleet.objects import pod_spec, together, workload
from tests.support import audit_entries


class Asked(NamedTuple):
    verb: str
    resource: str
    name: str
    code: int
    query: dict
    pod: str
    entry: dict


def asked(sandbox, account, verb=None, resource=None):
    """The requests of a ServiceAccount of this name. A watch counts when it opens, or is refused."""
    found = {}
    for entry in audit_entries(sandbox):
        user, target, url = entry["user"], entry.get("objectRef", {}), urlsplit(entry["requestURI"])
        if user["username"].startswith("system:serviceaccount:") and user["username"].endswith(f":{account}"):
            (pod,) = user.get("extra", {}).get("authentication.kubernetes.io/pod-name", [""])
            what, name, code = target.get("resource", url.path), target.get("name", ""), entry["responseStatus"]["code"]
            found.setdefault(
                entry["auditID"], Asked(entry["verb"], what, name, code, dict(parse_qsl(url.query)), pod, entry)
            )
    return [one for one in found.values() if verb in (None, one.verb) and resource in (None, one.resource)]


def open_watches(sandbox, account):
    stages = [entry["stage"] for entry in audit_entries(sandbox) if _is_watch_of(entry, account)]
    return stages.count("ResponseStarted") - stages.count("ResponseComplete")


def _is_watch_of(entry, account):
    return entry["verb"] == "watch" and entry["user"]["username"].endswith(f":{account}")


def save_profile(folder, agents, **more):
    """`agents` is YAML, as a user would write it."""
    values = {"version": 1, "extends": "minimal", "agents": yaml.safe_load(agents), **more}
    (path := folder / "profile.yaml").write_text(yaml.safe_dump(values))
    return path


def users_agent(name, fleet, kind="DaemonSet", role="cluster-admin", spec=(), **fields):
    """A workload in the default namespace, with a ServiceAccount of its name that has this role."""
    account = {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name}}
    binding = {
        "apiVersion": "rbac.authorization.k8s.io/v1",
        "kind": "ClusterRoleBinding",
        "metadata": {"name": name},
        "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": role},
        "subjects": [{"kind": "ServiceAccount", "name": name, "namespace": "default"}],
    }
    pods = pod_spec(fleet, serviceAccountName=name, **dict(spec))
    return together(account, binding, workload(kind, name, pods, **fields))
