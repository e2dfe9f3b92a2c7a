"""The calls that reach a sandbox, with the bytes of their bodies, from its audit log."""

import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypedDict

import orjson
import yaml

from hollownode.sandbox import LocalControlPlane, SandboxOptions
from hollownode.sandbox.audit import audit_policy

WORKLOAD_USER = "workload"


class AuditedCall(TypedDict):
    at: str
    user: str
    phase: str
    """For the reader to fill in."""
    kind: str
    name: str
    code: int
    bytes: int
    """Of the request's body and the response's, as compact JSON. The log holds neither for a watch."""
    request: Any


@contextmanager
def audited(binaries: Path | None) -> Iterator[tuple[LocalControlPlane, list[AuditedCall]]]:
    """Everyone's calls but the control plane's and WORKLOAD_USER's, as they arrive."""
    policy = audit_policy("RequestResponse")
    ignored = [rule for rule in policy["rules"] if rule["level"] == "None"]
    policy["rules"] = [*ignored, {"level": "None", "users": [WORKLOAD_USER]}, {"level": "RequestResponse"}]
    calls: list[AuditedCall] = []
    with tempfile.TemporaryDirectory() as directory:
        pipe, policy_file = Path(directory, "audit.log"), Path(directory, "policy.yaml")
        policy_file.write_text(yaml.safe_dump(policy))
        os.mkfifo(pipe)  # responses hold tokens and Secrets, which must not reach a disk
        options = SandboxOptions(
            binaries=binaries, audit_log=pipe, flags=[f"kube-apiserver:audit-policy-file={policy_file}"]
        )
        with pipe.open("r+b", buffering=0):  # or the reader would stop when the first writer closes
            threading.Thread(target=_read, args=(pipe, calls), daemon=True).start()
            with LocalControlPlane(options) as sandbox:
                calls.clear()  # the sandbox's checks that it is up
                yield sandbox, calls


def _read(pipe: Path, calls: list[AuditedCall]) -> None:
    with pipe.open("rb") as lines:
        calls.extend(filter(None, (call_of(orjson.loads(line)) for line in lines if line.endswith(b"\n"))))


def call_of(entry: dict[str, Any]) -> AuditedCall | None:
    """A watch is logged twice, and counts when it opens."""
    if entry["stage"] != ("ResponseStarted" if entry["verb"] == "watch" else "ResponseComplete"):
        return None
    target = entry.get("objectRef", {"resource": entry["requestURI"].partition("?")[0]})
    return AuditedCall(
        at=entry["requestReceivedTimestamp"],
        user=entry.get("impersonatedUser", entry["user"]).get("username", ""),  # none after a 401
        phase="",
        kind=f"{entry['verb']} {'/'.join(filter(None, (target['resource'], target.get('subresource'))))}",
        name=target.get("name", ""),
        code=entry["responseStatus"]["code"],
        bytes=sum(len(orjson.dumps(entry[body])) for body in ("requestObject", "responseObject") if body in entry),
        request=entry.get("requestObject"),
    )
