"""What a real kubelet did over several runs of a scenario, and how another run is judged against that."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml

RECORDINGS = Path(__file__).with_name("recordings")
ABSENT = "<absent>"
ANY = "<any>"  # stands for a value that tells of the lab's machine, not of the kubelet
HEADER = "# Written by lab/real-kubelet. A list holds the values that the runs of one field or count differed in.\n"


@dataclass
class Recording:
    runs: int = 0
    status: dict = field(default_factory=dict)  # check label: {field path: every value that a run showed}
    always: set = field(default_factory=set)  # the events of every run
    sometimes: set = field(default_factory=set)
    requests: dict = field(default_factory=dict)  # kind: (fewest, most)

    def add(self, seen):
        if seen.problem:
            raise ValueError(f"stopped at: {seen.problem}")
        for check, status in seen.status.items():
            real = self.status.setdefault(check, {})
            for path in [*real, *status]:
                values = real.setdefault(path, [ABSENT] if self.runs else [])
                if (value := status.get(path, ABSENT)) not in values:
                    values.append(value)
        ever = self.always | self.sometimes | seen.events
        self.always = self.always & seen.events if self.runs else set(seen.events)
        self.sometimes = ever - self.always
        for kind in {*self.requests, *seen.requests}:
            counts = [seen.requests[kind], *self.requests.get(kind, [0] if self.runs else [])]
            self.requests[kind] = min(counts), max(counts)
        self.runs += 1

    def differences(self, seen):
        """A value that any real run showed is accepted. A count may stray by a fifth of the highest."""
        if seen.problem:
            yield f"stopped at: {seen.problem}"
        for check, status in seen.status.items():
            real = self.status[check]
            for path in sorted({*real, *status}):
                value, accepted = status.get(path, ABSENT), real.get(path, [ABSENT])
                if value not in accepted and ANY not in accepted:
                    yield f"{check}: status.{path} is {value!r}, real: {accepted[0]!r}"
        yield from (f"event missing: {event}" for event in sorted(self.always - seen.events))
        yield from (f"event not real: {event}" for event in sorted(seen.events - self.always - self.sometimes))
        for kind in sorted({*self.requests, *seen.requests}):
            fewest, most = self.requests.get(kind, (0, 0))
            slack = round(most / 5)
            if not fewest - slack <= seen.requests[kind] <= most + slack:
                yield f"{seen.requests[kind]} x {kind}, real: {fewest} to {most}"

    def pack(self):
        return {
            "runs": self.runs,
            "requests": _Line((kind, _pack(sorted(set(counts)))) for kind, counts in sorted(self.requests.items())),
            "events": sorted(self.always),
            **({"eventsOfSomeRuns": sorted(self.sometimes)} if self.sometimes else {}),
            "status": {check: _pack_status(status) for check, status in self.status.items()},
        }

    @classmethod
    def unpack(cls, data):
        return cls(
            runs=data["runs"],
            status={check: dict(_unpack_status(status)) for check, status in data["status"].items()},
            always=set(data["events"]),
            sometimes=set(data.get("eventsOfSomeRuns", ())),
            requests={kind: (min(_unpack(count)), max(_unpack(count))) for kind, count in data["requests"].items()},
        )


def versions():
    return sorted(path.name for path in RECORDINGS.iterdir())


def load(version, topic):
    path = RECORDINGS / version / f"{topic}.yaml"
    stored = yaml.load(path.read_text(), yaml.CSafeLoader) if path.exists() else {}
    return {name: Recording.unpack(data) for name, data in stored.items()}


def save(version, topic, recordings):
    stored = {name: recording.pack() for name, recording in recordings.items()}
    text = yaml.dump(stored, Dumper=_Dumper, sort_keys=False, width=10_000)
    (RECORDINGS / version / f"{topic}.yaml").write_text(HEADER + text)


def load_boot(version):
    return yaml.load((RECORDINGS / version / "boot.yaml").read_text(), yaml.CSafeLoader)


def lab_profile(version):
    """The settings that make `minimal` the lab's machine, with the runtime that this version was recorded with."""
    node = load_boot(version)["node"]
    return {
        "machine": {"cpu": 2},
        "nodeInfo": {key: node[key] for key in ("kubeletVersion", "containerRuntimeVersion")},
        "runtimeHandlers": node.get("runtimeHandlers", []),  # its runc is too old for user namespaces
        "containerRuntime": {"refuseUnknownHandlers": True},
    }


def save_boot(version, boot):
    (RECORDINGS / version).mkdir(exist_ok=True)
    text = yaml.safe_dump(boot, sort_keys=False, width=10_000)
    (RECORDINGS / version / "boot.yaml").write_text("# Written by lab/real-kubelet.\n" + text)


class _Line(dict):
    """Written on one line, as the fields of one condition or container are."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


_Dumper.add_representer(_Line, lambda dumper, line: dumper.represent_mapping("tag:yaml.org,2002:map", line, True))


def _pack(values):
    return values[0] if len(values) == 1 else values


def _unpack(value):
    return value if isinstance(value, list) else [value]


def _pack_status(status):
    packed, maps = {}, {path.partition(".")[0] for path in status if "." in path}
    for path, values in sorted(status.items()):
        head, _, rest = path.partition(".")
        if head in maps:  # a map that was empty in some runs has that under the empty key
            packed.setdefault(head, _Line())[rest] = _pack(values)
        else:
            packed[head] = _pack(values)
    return packed


def _unpack_status(packed):
    for head, value in packed.items():
        if isinstance(value, dict) and value:
            yield from ((f"{head}.{rest}" if rest else head, _unpack(values)) for rest, values in value.items())
        else:
            yield head, _unpack(value)
