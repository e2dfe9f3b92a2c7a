"""Keeps what we need of a log in a temporary database, which sorts it on disk however large it is."""

import math
import re
import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from hollownode.learn.agents.events import AuditEvent

_ACCOUNT, _NODE = "system:serviceaccount:", "system:node:"
# The controller managers give each controller a ServiceAccount, which a replicated control plane uses from three hosts.
_CONTROL_PLANE = re.compile(r"kube-(controller-manager|scheduler|apiserver)/|[\w-]*cloud-controller-manager/")
_LATER_PAGE = re.compile(r"[?&]continue=[^&]")
_BATCH = 1000
_TABLES = """
    PRAGMA temp_store = FILE; PRAGMA journal_mode = OFF; PRAGMA cache_size = -20000;
    CREATE TABLE calls (account, caller, time, id, ended, verb, uri, name, code, user_agent, node, pod, address);
    CREATE TABLE pods (name, namespace, node, time, change);
    CREATE TABLE nodes (name, address, PRIMARY KEY (name, address)) WITHOUT ROWID;
    CREATE TABLE scopes (resource PRIMARY KEY, namespaced) WITHOUT ROWID;
"""
_INDEXES = """
    CREATE INDEX calls_in_order ON calls (account, caller, time, id);
    CREATE INDEX creations ON calls (name) WHERE name != '';
    CREATE INDEX pods_by_name ON pods (name, namespace, time);
    CREATE INDEX pods_by_node ON pods (node, name, namespace);
    CREATE INDEX nodes_by_address ON nodes (address);
    CREATE TABLE callers AS SELECT account, caller, max(node) AS node, max(pod) AS pod, max(address) AS address,
        min(time) AS first FROM calls GROUP BY account, caller;
    CREATE INDEX callers_by_account ON callers (account);
"""


class Account(NamedTuple):
    namespace: str
    name: str
    callers: int
    """Its pods, or its addresses if the log does not name pods."""
    nodes: int

    @property
    def key(self) -> str:
        return f"{self.namespace}:{self.name}"


class Spool:
    def __init__(self) -> None:
        self._database = sqlite3.connect("")  # a private file, which is gone even if the process is killed
        self._database.executescript(_TABLES)
        self._pending: dict[str, list[tuple[Any, ...]]] = {"calls": [], "pods": [], "nodes": [], "scopes": []}
        self.start, self.end = math.inf, -math.inf
        self.has_reads = self.has_kube_proxy = False

    def close(self) -> None:
        self._database.close()

    def add(self, events: Iterable[AuditEvent]) -> None:
        for count, event in enumerate(events, 1):
            self._add(event)
            if count % _BATCH == 0:
                self._flush()
        self._flush()

    def finish(self) -> None:
        self._database.executescript(_INDEXES)

    def rows(self, query: str, *values: object) -> Iterator[Any]:
        return self._database.execute(query, values)

    def one(self, query: str, *values: object) -> Any:
        return next(self.rows(query, *values), (None,))[0]

    def accounts(self, least_callers: int) -> Iterator[Account]:
        """Those with the most callers come first."""
        query = """SELECT account, count(*) AS number, count(DISTINCT nullif(node, '')) FROM callers
            GROUP BY account HAVING number >= ? ORDER BY number DESC, account"""
        for account, callers, nodes in self.rows(query, least_callers):
            namespace, _, name = account.partition(":")
            yield Account(namespace, name, callers, nodes)

    def _add(self, event: AuditEvent) -> None:
        self.start, self.end = min(self.start, event.logged), max(self.end, event.logged)
        self.has_reads = self.has_reads or event.verb in ("get", "list", "watch")
        kubelet = event.user[len(_NODE) :] if event.user.startswith(_NODE) else ""
        if kubelet or event.node:
            self._pending["nodes"].append((kubelet, event.address) if kubelet else (event.node, ""))
        if event.name and event.code < 300:
            self._note_object(event, kubelet)
        if event.user == "system:kube-proxy" or event.user_agent.startswith("kube-proxy/"):
            self.has_kube_proxy = True
        elif event.user.startswith(_ACCOUNT) and not _CONTROL_PLANE.match(event.user_agent):
            caller = event.pod_uid or event.pod or event.node or event.address
            ended = None if event.stage == "ResponseStarted" else event.logged
            if not _LATER_PAGE.search(event.uri):
                what = (event.verb, event.uri, event.name if event.verb == "create" else "", event.code)
                who = (event.user_agent, event.node, event.pod, event.address)
                when = (event.received, event.id, ended)
                self._pending["calls"].append((event.user[len(_ACCOUNT) :], caller, *when, *what, *who))

    def _note_object(self, event: AuditEvent, kubelet: str) -> None:
        if event.group:
            if event.verb not in ("list", "watch"):
                self._pending["scopes"].append((f"{event.resource}.{event.group}", bool(event.namespace)))
        elif event.resource == "pods":
            change = {"create": "start", "delete": "stop"}.get(event.verb, "")
            change = {"": change, "binding": "start", "eviction": "stop"}.get(event.subresource, "")
            if kubelet or change:
                self._pending["pods"].append((event.name, event.namespace, kubelet, event.received, change))

    def _flush(self) -> None:
        for table, rows in self._pending.items():
            if rows:
                places = ", ".join("?" * len(rows[0]))
                self._database.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({places})", rows)
                rows.clear()
