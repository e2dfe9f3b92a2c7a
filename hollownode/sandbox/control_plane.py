"""Starts and stops a sandbox."""

import http.client
import json
import logging
import shutil
import ssl
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import fields
from pathlib import Path
from typing import Self

import yaml

from hollownode.client.client import APPLY
from hollownode.errors import HollownodeError, InputError
from hollownode.files import write_file
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODE_METRICS, SERVICE_ACCOUNTS
from hollownode.sandbox import (
    binaries,
    credentials,
    egress,
    fast_timers,
    flags,
    metrics_server,
    scheduler_config,
    settings,
)
from hollownode.sandbox.audit import TALLY_POLICY, audit_policy
from hollownode.sandbox.directory import explaining_file_errors, kept, prepare_audit_log, temporary
from hollownode.sandbox.merging import merged, runs_controller
from hollownode.sandbox.options import SandboxOptions
from hollownode.sandbox.processes import ComponentExitError, ProcessGroup, reserve_port
from hollownode.sandbox.user_flags import CONTROLLERS, UserFlag, parse_flags

log = logging.getLogger(__name__)
START_TIMEOUT = 180
COMPONENTS_FILE = "components.json"


class LocalControlPlane:
    """`with LocalControlPlane(options) as sandbox:` blocks until pods can be created, and leaves no process behind."""

    def __init__(self, options: SandboxOptions | None = None) -> None:
        self.options = options or SandboxOptions()
        self.audit_log = self.options.audit_log
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        try:
            self._prepare()
            with explaining_file_errors():
                self._claim_directory()
                self._write_files()
                try:
                    self._start()
                except ComponentExitError as error:
                    raise self._blame(error) from None
        except BaseException:
            self._cleanup.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    @property
    def pids(self) -> dict[str, int]:
        """By program name: etcd, kube-apiserver, kube-controller-manager, kube-scheduler, and any metrics-server."""
        return self._processes.pids

    def check(self) -> None:
        """Raise if a component has died."""
        self._processes.check()

    def stop_apiserver(self) -> None:
        """Kill the apiserver, as a crash would. Its port stays reserved for `start_apiserver`."""
        self._processes.stop("kube-apiserver")

    def start_apiserver(self) -> None:
        self.stop_apiserver()
        self._run("kube-apiserver", flags.apiserver(self._ports, self.options, self._etcd_version))
        self._wait_for("kube-apiserver", self._ports.apiserver, "/readyz")

    def stop_etcd(self) -> None:
        self._processes.stop("etcd")

    def start_etcd(self) -> None:
        """Returns once the apiserver has found it again."""
        self._run("etcd", flags.etcd(self._ports))
        self._wait_for("etcd", self._ports.apiserver, "/readyz")

    def write_kubeconfig(self, name: str, user: str, groups: Sequence[str] = ()) -> Path:
        path = self.directory / f"{name}.conf"
        credentials.write_kubeconfig(path, self.server, self.authority, user, groups)
        return path

    def _prepare(self) -> None:
        options = self.options
        self._flags = parse_flags(options)
        self._scheduler_config = scheduler_config.read_scheduler_config(self._flags)
        names = ["etcd", "kube-apiserver", *(CONTROLLERS if options.controllers else ())]
        self._programs = binaries.find(names, options.binaries, options.kubernetes_version)
        self._etcd_version = binaries.version_of(self._programs["etcd"])
        self.bin = self._programs["kube-apiserver"].parent
        if found := shutil.which(metrics_server.PROGRAM, path=self.bin):
            self._programs[metrics_server.PROGRAM] = Path(found)
        self.kubectl = Path(shutil.which("kubectl", path=self.bin) or shutil.which("kubectl") or "kubectl")
        holders = [self._cleanup.enter_context(reserve_port()) for _ in fields(flags.Ports)]
        self._ports = flags.Ports(*(holder.getsockname()[1] for holder in holders))
        self.server = f"https://127.0.0.1:{self._ports.apiserver}"

    def _claim_directory(self) -> None:
        chosen = self.options.directory
        self.directory = self._cleanup.enter_context(kept(Path(chosen).absolute()) if chosen else temporary())
        for name in (COMPONENTS_FILE, settings.FILE):
            self._cleanup.callback((self.directory / name).unlink, missing_ok=True)

    def _write_files(self) -> None:
        directory = self.directory
        shutil.rmtree(directory / egress.KUBELETS, ignore_errors=True)
        (directory / egress.KUBELETS).mkdir(0o700)
        write_file(directory / "egress.yaml", yaml.safe_dump(flags.egress_selector()))
        if self.audit_log:
            prepare_audit_log(self.audit_log)
            policy = TALLY_POLICY if self.options.audit_is_tallied else audit_policy(self.options.audit_level)
            write_file(directory / "audit-policy.yaml", yaml.safe_dump(policy))
        write_file(
            directory / settings.FILE, settings.describe(self._flags, self.options.fast_timers, self._scheduler_config)
        )
        if self._scheduler_config:
            write_file(directory / scheduler_config.FILE, self._scheduler_config.text, private=True)
        self.authority = credentials.write_pki(directory)
        self.kubeconfig = self.write_kubeconfig("admin", "admin", ["system:masters"])
        for name in CONTROLLERS:
            self.write_kubeconfig(name, f"system:{name}")
        if metrics_server.PROGRAM in self._programs:
            proxy = credentials.write_relay_password(directory, self._ports.relay)
            path = directory / f"{metrics_server.PROGRAM}.conf"
            credentials.write_kubeconfig(path, self.server, self.authority, metrics_server.USER, (), proxy)
        self._tls = ssl.create_default_context(cafile=directory / "ca.crt")
        self._tls.load_cert_chain(directory / "admin.crt", directory / "admin.key")

    def _start(self) -> None:
        ports = self._ports
        relay_port = ports.relay if metrics_server.PROGRAM in self._programs else None
        self._processes = ProcessGroup(
            self.directory, remove_directory=not self.options.directory, relay_port=relay_port
        )
        self._cleanup.callback(self._processes.close)
        self._run("etcd", flags.etcd(ports))
        self.start_apiserver()
        self._settle_metrics_api()  # before the controllers, which would stumble over an APIService of an earlier run
        if self.options.controllers:
            self._run("kube-controller-manager", flags.controller_manager(ports))
            self._run("kube-scheduler", flags.scheduler(ports))
            self._wait_for("kube-scheduler", ports.scheduler, "/healthz")
            if runs_controller(self._flags, "serviceaccount", "serviceaccount-controller"):
                # Admission refuses pods until their namespace has this account.
                for namespace in ("default", "kube-system"):
                    account = SERVICE_ACCOUNTS.within(namespace).named("default")
                    self._wait_for("kube-controller-manager", ports.apiserver, account)
                if self._flags_of("kube-controller-manager"):
                    # It finds some values wrong only as it starts each controller, and lists them here after the last.
                    self._wait_for(
                        "kube-controller-manager", ports.controller_manager, "/healthz?verbose", b"]serviceaccount"
                    )
            self._wait_for("kube-controller-manager", ports.controller_manager, "/healthz")
        self.check()

    def _blame(self, error: ComponentExitError) -> HollownodeError:
        """A component that starts with the sandbox's flags alone has most likely given up over the user's."""
        names = dict.fromkeys(f"--{flag.name}" for flag in self._flags_of(error.component))
        if not names or not error.words:
            return error
        return InputError(f"{error.component} did not start with {', '.join(names)}; it says: {error.words}")

    def _flags_of(self, name: str) -> list[UserFlag]:
        return [flag for flag in self._flags if flag.component == name]

    def _settle_metrics_api(self) -> None:
        name, ports = metrics_server.PROGRAM, self._ports
        registration = metrics_server.MetricsRegistration(
            self._ask, ports.metrics_server, self.authority.pair.certificate
        )
        if name not in self._programs:
            if self.options.directory:
                registration.remove()
        elif registration.is_taken():
            log.warning("The sandbox does not run its %s, because the cluster has a metrics API of its own.", name)
        else:
            registration.grant()
            self._run(name, flags.metrics_server(ports))
            self._wait_for(name, ports.metrics_server, "/livez")
            registration.publish()
            self._wait_for(name, ports.apiserver, NODE_METRICS.collection())

    def _run(self, name: str, ours: list[str]) -> None:
        timers = fast_timers.FLAGS.get(name, []) if self.options.fast_timers else []
        arguments = merged([*ours, *timers], self._flags_of(name))
        if name == "kube-scheduler" and self._scheduler_config:
            arguments = self._scheduler_config.arguments(arguments, self._flags_of(name))
        self._processes.start(name, [str(self._programs[name]), *arguments])
        metrics = {
            "etcd": f"http://127.0.0.1:{self._ports.etcd_metrics}",
            "kube-apiserver": self.server,
            "kube-controller-manager": f"https://127.0.0.1:{self._ports.controller_manager}",
            "kube-scheduler": f"https://127.0.0.1:{self._ports.scheduler}",
            metrics_server.PROGRAM: f"https://127.0.0.1:{self._ports.metrics_server}",
        }
        components = {each: {"pid": pid, "metrics": f"{metrics[each]}/metrics"} for each, pid in self.pids.items()}
        write_file(self.directory / COMPONENTS_FILE, json.dumps(components, indent=2))

    def _wait_for(self, name: str, port: int, path: str, text: bytes = b"") -> None:
        deadline = time.monotonic() + START_TIMEOUT
        while not self._answers(port, path, text):
            self.check()
            if time.monotonic() > deadline:
                raise HollownodeError(
                    f"the sandbox's {name} was not ready in {START_TIMEOUT} s; {self._processes.explain(name)}"
                )
            time.sleep(0.1)

    def _answers(self, port: int, path: str, text: bytes) -> bool:
        try:
            with self._connect(port, timeout=2) as connection:
                connection.request("GET", path)
                response = connection.getresponse()
                return response.status == 200 and text in response.read()
        except (OSError, http.client.HTTPException):
            return False

    def _ask(self, method: str, path: str, body: Json | None) -> tuple[int, bytes]:
        try:
            with self._connect(self._ports.apiserver, START_TIMEOUT) as connection:
                connection.request(method, path, json.dumps(body) if body else None, {"Content-Type": APPLY})
                response = connection.getresponse()
                return response.status, response.read()
        except (OSError, http.client.HTTPException) as error:
            self.check()
            raise HollownodeError(f"the sandbox's kube-apiserver did not answer: {error}") from None

    def _connect(self, port: int, timeout: float) -> closing[http.client.HTTPSConnection]:
        return closing(http.client.HTTPSConnection("127.0.0.1", port, timeout=timeout, context=self._tls))
