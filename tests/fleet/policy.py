"""An admission policy that denies the writes of some nodes."""

from contextlib import contextmanager

from tests.fleet.objects import node, together
from tests.support import eventually

GROUP = {"apiVersion": "admissionregistration.k8s.io/v1"}


@contextmanager
def denied(kubectl, prefix, reason="Invalid", operations=("CREATE", "UPDATE"), only_kubelets=False):
    """The Nodes whose names begin so."""
    rule = {"apiGroups": [""], "apiVersions": ["v1"], "operations": operations, "resources": ["nodes", "nodes/status"]}
    expression = f"!request.name.startsWith('{prefix}') && request.name != 'canary-{prefix}'"
    if only_kubelets:
        expression = f"{expression} || (request.userInfo.username == 'admin' && !request.dryRun)"
    policy = {
        "matchConstraints": {"resourceRules": [rule | {"operations": list({*operations, "CREATE"})}]},
        "validations": [{"expression": expression, "message": "frozen by the test", "reason": reason}],
    }
    binding = {"policyName": prefix, "validationActions": ["Deny"]}
    objects = together(
        {**GROUP, "kind": "ValidatingAdmissionPolicy", "metadata": {"name": prefix}, "spec": policy},
        {**GROUP, "kind": "ValidatingAdmissionPolicyBinding", "metadata": {"name": prefix}, "spec": binding},
    )

    def bites():
        try:
            kubectl("create", "--dry-run=server", "-f", "-", stdin=node(f"canary-{prefix}"))
        except AssertionError as error:
            return "frozen by the test" in str(error)

    kubectl("create", "-f", "-", stdin=objects)
    try:
        eventually(bites)
        yield
    finally:
        kubectl("delete", "-f", "-", stdin=objects)
        eventually(lambda: not bites())
