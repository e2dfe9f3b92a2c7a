"""The client through which `measure` reads, marking its requests so that they can be told from everyone else's."""

from collections import Counter
from dataclasses import dataclass, field

from hollownode.client.client import REQUEST_TIMEOUT, Client
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.protobuf import WatchDecoder
from hollownode.client.transport.exchange import OnData

# We mark our reads with dryRun=All. A read ignores it, but the count and latency metrics still get a dry_run label.
MARK = "All"
USER_AGENT = "hollownode-measure"
_COMPRESSED_FROM = 128 * 1024  # from this size, the apiserver counts gzipped bytes, which we do not see


@dataclass(slots=True)
class OwnTraffic:
    """Our own traffic, to subtract from the apiserver's byte and watch metrics, which have no dry_run label."""

    replies: Counter[str] = field(default_factory=Counter)
    reply_bytes: Counter[str] = field(default_factory=Counter)
    events: Counter[str] = field(default_factory=Counter)
    """By resource, as are `open_watches`."""
    scrapes: int = 0
    open_watches: Counter[str] = field(default_factory=Counter)

    def reset(self) -> None:
        self.replies.clear()
        self.reply_bytes.clear()
        self.events.clear()
        self.scrapes = 0


class MeasuringClient(Client):
    def __init__(self, config: ClusterConfig, ledger: OwnTraffic, *, use_protobuf: bool = False) -> None:
        super().__init__(config, user_agent=USER_AGENT, use_protobuf=use_protobuf)
        self._ledger = ledger

    async def request(
        self,
        method: str,
        path: str,
        body: bytes = b"",
        content_type: str = "",
        *,
        accept: str = "",
        timeout: float = REQUEST_TIMEOUT,
        on_data: OnData | None = None,
    ) -> bytes:
        assert method == "GET", "measuring only reads"
        marked = f"{path}{'&' if '?' in path else '?'}dryRun={MARK}"
        if on_data:
            return await self._watch(marked, timeout, on_data)
        reply = await super().request(method, marked, accept=accept, timeout=timeout)
        self._ledger.scrapes += path == "/metrics"
        if len(reply) < _COMPRESSED_FROM and (name := _call_name(path)):
            self._ledger.replies[name] += 1
            self._ledger.reply_bytes[name] += len(reply)
        return reply

    async def _watch(self, path: str, timeout: float, on_data: OnData) -> bytes:
        ledger, decoder, resource = self._ledger, WatchDecoder(), path.partition("?")[0].rpartition("/")[2]

        def count(data: bytes) -> None:
            ledger.events[resource] += len(decoder.feed(data))
            on_data(data)

        ledger.open_watches[resource] += 1
        try:
            return await super().request("GET", path, timeout=timeout, on_data=count)
        finally:
            ledger.open_watches[resource] -= 1


def _call_name(path: str) -> str | None:
    match path.partition("?")[0].split("/"):
        case ["", "api", "v1", resource]:
            return f"LIST {resource} (cluster)"
        case ["", "api", "v1", resource, _]:
            return f"GET {resource} (resource)"
    return None
