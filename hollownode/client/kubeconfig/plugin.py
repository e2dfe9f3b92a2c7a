"""Running an `exec` credential plugin, as client-go's `plugin/pkg/client/auth/exec` does."""

import asyncio
import base64
import contextlib
import json
import math
import os
import time
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

import orjson

from hollownode.client.credentials import Credential, bearer, checked_pair
from hollownode.client.errors import CredentialError
from hollownode.client.kubeconfig.entries import ClusterEntry, ExecEntry

CLUSTER_EXTENSION = "client.authentication.k8s.io/exec"


@dataclass(frozen=True, slots=True)
class CredentialPlugin:
    entry: ExecEntry
    folder: Path
    """The kubeconfig's folder, against which a relative command is resolved."""

    async def run(self, cluster: ClusterEntry) -> Credential:
        entry = self.entry
        interactive = entry.interactive_mode != "Never" and os.isatty(0)
        spec = {"interactive": interactive} | (
            {"cluster": _cluster_info(cluster)} if entry.provide_cluster_info else {}
        )
        try:
            return self._credential(await self._output(spec, interactive))
        except FileNotFoundError:
            hint = _printable(entry.install_hint) or "install it, or put it on PATH"
            raise CredentialError(f"the credential plugin {entry.command} was not found; {hint}") from None
        except (OSError, TypeError, ValueError) as error:
            cause, remedy = _printable(str(error)), "make sure that kubectl works"
            # Without a terminal, kubectl would not run such a plugin. We try it, because our workers never have a
            # terminal and a cached login needs none.
            if entry.interactive_mode == "Always" and not interactive:
                remedy = "its interactiveMode is Always, so run in a terminal and with --workers 1"
            raise CredentialError(f"the credential plugin {entry.command} failed ({cause}); {remedy}") from None

    async def _output(self, spec: dict[str, Any], interactive: bool) -> bytes:
        """Run the plugin. The `kubernetes` package only builds the command, as its `run` ignores interactiveMode."""
        from kubernetes.config.exec_provider import ExecProvider
        from kubernetes.config.kube_config import ConfigNode

        entry = self.entry
        command = str(self.folder / entry.command) if os.sep in entry.command else entry.command
        provider = ExecProvider(ConfigNode("exec", entry.model_dump(by_alias=True) | {"command": command}), None)
        request = json.dumps({"apiVersion": entry.api_version, "kind": "ExecCredential", "spec": spec})
        process = await asyncio.create_subprocess_exec(
            *provider.args,
            env=provider.env | {"KUBERNETES_EXEC_INFO": request},
            stdin=None if interactive else DEVNULL,
            stdout=PIPE,
            stderr=None if interactive or os.isatty(2) else PIPE,  # a person may have to read a prompt or a link
        )
        try:
            output, complaint = await process.communicate()
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
        if process.returncode:
            said = f": {complaint.decode(errors='replace')[-500:]}" if complaint else ""
            raise ValueError(f"it exited with {process.returncode}{said}")
        return output

    def _credential(self, output: bytes) -> Credential:
        """Parse the plugin's output. No error message quotes it, because it may hold a credential."""
        try:
            answer = orjson.loads(output)
        except ValueError:
            answer = None
        if not isinstance(answer, dict) or not isinstance(status := answer.get("status"), dict):
            raise ValueError("it printed no ExecCredential with a status")
        if answer.get("apiVersion") != self.entry.api_version:
            raise ValueError(f"its answer is not of the kubeconfig's apiVersion, {self.entry.api_version}")
        certificate, key = (str(status.get(f"client{part}Data") or "").encode() for part in ("Certificate", "Key"))
        if not status.get("token") and not certificate:
            raise ValueError("it printed no token and no certificate")
        expiry, now = status.get("expirationTimestamp"), time.time()
        expires = datetime.fromisoformat(expiry).timestamp() if expiry else math.inf
        pair = checked_pair(certificate or None, key)
        return Credential(bearer(str(status.get("token") or "")), pair, now + 0.8 * (expires - now), expires)


def _cluster_info(cluster: ClusterEntry) -> dict[str, Any]:
    fields = {
        "server": cluster.server,
        "tls-server-name": cluster.tls_server_name,
        "insecure-skip-tls-verify": cluster.insecure_skip_tls_verify,
        "certificate-authority-data": base64.b64encode(cluster.certificate_authority_data).decode(),
        "proxy-url": cluster.proxy_url,
        "disable-compression": cluster.disable_compression,
    }
    return {name: value for name, value in fields.items() if value} | {"config": cluster.extension(CLUSTER_EXTENSION)}


def _printable(text: str) -> str:
    return " ".join("".join(character if character.isprintable() else " " for character in text).split())
