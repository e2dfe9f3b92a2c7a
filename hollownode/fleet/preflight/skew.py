"""What to tell the user about the versions of the server and of the fleet's kubelets."""

from collections.abc import Iterable

from hollownode.client.client import Client
from hollownode.kube.errors import ApiError, StatusError
from hollownode.kube.paths import field_is
from hollownode.kube.resources import NODES
from hollownode.kube.versions import NEWEST_KUBELET, OLDEST_KUBELET, Minor, dotted, kubelet_traits, minor_of

_NO_STREAMING = (
    "This apiserver serves no streaming lists, so the kubelets fall back to LIST, as real ones would. It needs the "
    "WatchList feature, and etcd 3.4.31, 3.5.13 or later."
)


def version_notes(server_version: str, kubelets: Iterable[Minor]) -> list[str]:
    server, minors, notes = minor_of(server_version), sorted(set(kubelets)), []
    if newer := [minor for minor in minors if server and minor > server]:
        notes.append(
            f"The profile has kubelet {_listed(newer)}, which is newer than the server's {server_version}. Kubernetes "
            "does not support that, and the server drops the fields that it does not know. Check "
            "nodeInfo.kubeletVersion."
        )
    for unknown, nearest in (
        ([minor for minor in minors if minor > NEWEST_KUBELET], NEWEST_KUBELET),
        ([minor for minor in minors if minor < OLDEST_KUBELET], OLDEST_KUBELET),
    ):
        if unknown:
            notes.append(
                f"This release knows the kubelets of Kubernetes {dotted(OLDEST_KUBELET)} to {dotted(NEWEST_KUBELET)}. "
                f"Nodes of {_listed(unknown)} report their own version, and behave as {dotted(nearest)} does."
            )
    return notes


async def streaming_notes(client: Client, kubelets: Iterable[Minor]) -> list[str]:
    """Kubelets fall back to LIST without a word, which changes the load that the user may have come to measure."""
    if not any(kubelet_traits(minor).streaming_lists for minor in kubelets):
        return []
    nothing = field_is("metadata.name", "-")
    streaming = {"sendInitialEvents": "true", "resourceVersionMatch": "NotOlderThan", "allowWatchBookmarks": "true"}
    try:
        answer = await client.request(
            "GET", NODES.collection(fieldSelector=nothing, timeoutSeconds=1, watch="true", **streaming)
        )
        refused = b'"type":"ERROR"' in answer
    except ApiError as error:
        refused = isinstance(error, StatusError) and error.code == 422
    return [_NO_STREAMING] if refused else []


def _listed(minors: list[Minor]) -> str:
    return " and ".join(map(dotted, minors))
