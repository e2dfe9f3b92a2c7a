"""Pod statuses in the shapes that KWOK's stages leave, as a node decodes them."""

from hollownode.kube.timestamps import timestamp

SIMKUBE = "simkube.io/kwok-stage-complete-time"
DELAY, JITTER = (f"pod-complete.stage.kwok.x-k8s.io/{name}" for name in ("delay", "jitter-delay"))


def running(since):
    return {"running": {"startedAt": timestamp(since)}}


def ended(at, code=0):
    times = {"startedAt": timestamp(at), "finishedAt": timestamp(at)}
    return {"terminated": {"exitCode": code, "reason": "Error" if code else "Completed", **times}}


def entry(container, state, **fields):
    known = {"name": container["name"], "image": container["image"], "imageID": "", "restartCount": 0}
    return known | {"state": state, "lastState": {}, "ready": "waiting" not in state, **fields}


def conditions(since, value, *kinds):
    return [{"type": kind, "status": value, "lastTransitionTime": timestamp(since)} for kind in kinds]


def kwok_status(spec, since, stage="fast", ip="10.0.0.2"):
    """The stages `fast`, `general` and `simkube` leave a pod Running. `creating` and `initializing` are half-way."""
    inits, mains = spec.get("initContainers", []), spec["containers"]
    gates = [gate["conditionType"] for gate in spec.get("readinessGates", ())]
    status = {"hostIP": "196.168.0.1", "podIP": ip, "podIPs": [{"ip": ip}]}
    if stage in ("creating", "initializing"):
        waiting = {"waiting": {"reason": "PodInitializing" if inits else "ContainerCreating"}}
        begun = stage == "initializing"
        status |= {"phase": "Pending", "conditions": conditions(since, "False", "Ready", "ContainersReady")}
        status["conditions"] += conditions(since, "True", *gates)
        status["containerStatuses"] = [entry(one, waiting, started=False) for one in mains]
        before = [entry(one, running(since) if begun else waiting, started=begun) for one in inits]
    else:
        status |= {"phase": "Running", "startTime": timestamp(since)}
        status["conditions"] = conditions(since, "True", "Initialized", "Ready", "ContainersReady", *gates)
        general = stage == "general"
        status["containerStatuses"] = [
            entry(one, running(since), **{"started": True} if general else {}) for one in mains
        ]
        before = [
            entry(one, running(since), started=True)
            if stage == "fast" and one.get("restartPolicy") == "Always"
            else entry(one, ended(since), **{"started": False} if general else {})
            for one in inits
        ]
    return status | ({"initContainerStatuses": before} if inits else {})
