"""Getting a container's image onto the node: pull policies, one pull at a time, errors and back-off."""

from random import Random

from hollownode.kube.quantity import amount, format_duration
from hollownode.machine.images import Image
from hollownode.profile.references import Reference, parse_reference
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.state import Pod, PodContainer, RestartBackoff
from hollownode.simulation.timeline import Steps

REGISTRY_QPS, REGISTRY_BURST = 5, 10


class StartError(Exception):
    """A container cannot start. The arguments are the reason and message that it then waits with."""


def ensure_image(host: Host, pod: Pod, container: PodContainer) -> Steps[Image]:
    spec, name = container.spec, container.spec.image

    def fail(kind: str, event_reason: str, reason: str, message: str, detail: str = "") -> StartError:
        host.event(pod, spec, kind, event_reason, message)
        host.event(pod, spec, "Warning", "Failed", f"Error: {reason}")
        return StartError(reason, detail or message)

    try:
        reference = parse_reference(name)
    except ValueError as error:
        message = f'Failed to apply default image tag "{name}": couldn\'t parse image name "{name}": {error}'
        raise fail("Warning", "InspectFailed", "InvalidImageName", message) from None
    present = host.images.find(name)
    if present and spec.pull_policy != "Always":
        host.event(pod, spec, "Normal", "Pulled", f'Container image "{name}" already present on machine')
        host.images.add(present, host.now)
        return present
    if spec.pull_policy == "Never":
        message = f'Container image "{name}" is not present with pull policy of Never'
        raise fail("Warning", "ErrImageNeverPull", "ErrImageNeverPull", message)
    if container.pulls and container.pulls.remaining(container.pulls.updated, host.now):
        message = f'Back-off pulling image "{name}"'
        raise fail("Normal", "BackOff", "ImagePullBackOff", message, f"{message}: ErrImagePull: {container.pull_error}")

    host.event(pod, spec, "Normal", "Pulling", f'Pulling image "{name}"')
    asked = host.now
    while host.puller_free_at > host.now:
        yield host.puller_free_at
    began, image = host.now, host.images.resolve(name)
    if _take_token(host):
        problem = _problem(reference, host.random, container.behaviour.pull_failure_rate or 0)
        size, settings = 0 if problem or host.images.find(name) else image.size, host.machine.profile.kubelet
        seconds = settings.image_pull_latency + size / amount("bytes", settings.image_pull_bandwidth)
        host.puller_free_at = began + seconds * host.random.uniform(1, 1.2)
        yield host.puller_free_at
    else:
        problem = "pull QPS exceeded"
    if problem:
        retry = container.pulls or RestartBackoff()
        retry.grow(host.now, host.now)
        for one in pod.containers.values():  # the pod's containers share one back-off per image
            if one.spec.image == name:
                one.pulls, one.pull_error = retry, problem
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


def _problem(reference: Reference, random: Random, failure_rate: float) -> str:
    registry = reference.registry.partition(":")[0]
    if registry.endswith(".invalid"):
        # The port makes each message new, so each failure is an Event of its own rather than a repeat.
        lookup = f"read udp 127.0.0.1:{random.randrange(32768, 61000)}->127.0.0.1:53: read: connection refused"
        path = f"{reference.repository.partition('/')[2]}/manifests/{reference.digest or reference.tag}"
        request = f'Head "https://{reference.registry}/v2/{path}"'
        cause = f"failed to do request: {request}: dial tcp: lookup {registry} on 127.0.0.1:53: {lookup}"
    elif random.random() < failure_rate:
        cause = f"{reference}: not found"
    else:
        return ""
    return f'failed to pull and unpack image "{reference}": failed to resolve reference "{reference}": {cause}'
