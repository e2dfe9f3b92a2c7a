"""Getting a container's image onto the node: pull policies, one pull at a time, errors and back-off."""

import math

from hollownode.kube.quantity import amount, format_duration
from hollownode.machine.images import Image
from hollownode.profile.behaviour import Behaviour
from hollownode.profile.references import Reference, parse_reference
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.spec import ContainerSpec, Source
from hollownode.simulation.pod.state import FailedPull, Pod, PodContainer, RestartBackoff
from hollownode.simulation.timeline import Steps

REGISTRY_QPS, REGISTRY_BURST = 5, 10


class StartError(Exception):
    """A container cannot start, and waits with this reason and message."""

    def __init__(self, reason: str, message: str, retry_at: float = math.inf) -> None:
        self.reason, self.message, self.retry_at = reason, message, retry_at


def ensure_image(host: Host, pod: Pod, container: PodContainer) -> Steps[Image]:
    spec = container.spec
    try:
        return (yield from _ensure(host, pod, spec, spec.image, spec.pull_policy, container.behaviour))
    except StartError as error:
        host.event(pod, spec, "Warning", "Failed", f"Error: {error.reason}")
        raise


def ensure_volume_images(host: Host, pod: Pod) -> Steps[dict[str, StartError]]:
    """Returns the errors by volume. They hold up only the containers that mount it."""
    errors, pod.volume_images = {}, ()
    for volume in pod.spec.image_volumes:
        assert volume.image
        try:
            pod.volume_images += ((yield from _ensure(host, pod, None, *volume.image, None)),)
        except StartError as error:
            errors[volume.name] = error
    return errors


def missing_secrets(host: Host, pod: Pod) -> list[str]:
    return [name for name in pod.spec.pull_secrets if host.lookup(pod.spec, Source("secret", name)) is None]


def warn_of_secrets(host: Host, pod: Pod, missing: list[str]) -> None:
    names = ", ".join(missing)
    message = f"Unable to retrieve some image pull secrets ({names}); attempting to pull the image may not succeed."
    host.event(pod, None, "Warning", "FailedToRetrieveImagePullSecret", message)


def _ensure(
    host: Host, pod: Pod, spec: ContainerSpec | None, name: str, policy: str, behaviour: Behaviour | None
) -> Steps[Image]:
    def fail(kind: str, event_reason: str, reason: str, message: str, detail: str = "") -> StartError:
        host.event(pod, spec, kind, event_reason, message)
        return StartError(reason, detail or message)

    try:
        reference = parse_reference(name)
    except ValueError as error:
        message = f'Failed to apply default image tag "{name}": couldn\'t parse image name "{name}": {error}'
        raise fail("Warning", "InspectFailed", "InvalidImageName", message) from None
    present = host.images.find(name)
    if present and policy != "Always":
        host.event(pod, spec, "Normal", "Pulled", host.kubelet.image_present.format(image=name))
        host.images.add(present, host.now)
        return present
    if policy == "Never":
        message = f'Container image "{name}" is not present with pull policy of Never'
        raise fail("Warning", "ErrImageNeverPull", "ErrImageNeverPull", message)
    failed = (pod.failed_pulls or {}).get(name)
    if failed and failed.backoff.remaining(failed.backoff.updated, host.now):
        message = f'Back-off pulling image "{name}"'
        detail = f"{message}: ErrImagePull: {failed.error}" if host.kubelet.explains_pull_back_off else ""
        raise fail("Normal", "BackOff", "ImagePullBackOff", message, detail)

    host.event(pod, spec, "Normal", "Pulling", f'Pulling image "{name}"')
    asked = host.now
    while host.puller_free_at > host.now:
        yield host.puller_free_at
    began, image = host.now, host.images.resolve(name)
    if _take_token(host):
        problem = _problem(host, reference, (behaviour and behaviour.pull_failure_rate) or 0)
        size, settings = 0 if problem or host.images.find(name) else image.size, host.machine.profile.kubelet
        seconds = settings.image_pull_latency + size / amount("bytes", settings.image_pull_bandwidth)
        host.puller_free_at = began + seconds * host.random.uniform(1, 1.2)
        yield host.puller_free_at
    else:
        problem = "pull QPS exceeded"
    if problem:
        backoff = failed.backoff if failed else RestartBackoff()
        backoff.grow(host.now, host.now)
        pod.failed_pulls = {**(pod.failed_pulls or {}), name: FailedPull(backoff, problem)}
        raise fail("Warning", "Failed", "ErrImagePull", f'Failed to pull image "{name}": {problem}', problem)
    host.images.add(image, host.now)
    took = f"{format_duration(host.now - began)} ({format_duration(host.now - asked)} including waiting)"
    host.event(
        pod, spec, "Normal", "Pulled", f'Successfully pulled image "{name}" in {took}. Image size: {image.size} bytes.'
    )
    return image


def _take_token(host: Host) -> bool:
    full_at = max(host.pull_tokens_full_at, host.now) + 1 / REGISTRY_QPS
    if allowed := full_at - host.now <= REGISTRY_BURST / REGISTRY_QPS:
        host.pull_tokens_full_at = full_at
    return allowed


def _problem(host: Host, reference: Reference, failure_rate: float) -> str:
    registry = reference.registry.partition(":")[0]
    if registry.endswith(".invalid"):
        lookup = host.machine.runtime.failed_lookup.format(port=host.random.randrange(32768, 61000))
        path = f"{reference.repository.partition('/')[2]}/manifests/{reference.digest or reference.tag}"
        request = f'Head "https://{reference.registry}/v2/{path}"'
        cause = f"failed to do request: {request}: dial tcp: lookup {registry} on 127.0.0.1:53: {lookup}"
    elif host.random.random() < failure_rate:
        cause = f"{reference}: not found"
    else:
        return ""
    return f'failed to pull and unpack image "{reference}": failed to resolve reference "{reference}": {cause}'
