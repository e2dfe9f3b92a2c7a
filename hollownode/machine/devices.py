"""The devices that a node's DRA drivers publish."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from hollownode.errors import InputError
from hollownode.kube.objects import Json
from hollownode.machine.placeholders import NodeValues
from hollownode.profile.choices import Choice
from hollownode.profile.devices import DeviceGroup, DeviceLayout, DeviceSpec, DraDriverSpec, read_field
from hollownode.profile.mistakes import suggest

MAX_PUBLISHED = 4096
_WHOLE = DeviceLayout()


class _Fitted(NamedTuple):
    """The devices of one kind that a node has."""

    key: str
    group: DeviceGroup
    number: int
    layout: DeviceLayout

    def published_as(self, index: int) -> Sequence[DeviceSpec]:
        return (index < self.layout.first and self.layout.parts) or (self.group,)


class _DeviceValues(NodeValues):
    """A node's values, and those of one of its devices."""

    def __init__(self, node: NodeValues, key: str, index: int) -> None:
        super().__init__(node.group, node.index, node.ordinal, node._name)
        self._key, self._device = f"{key}/{index}", index

    def fact(self, name: str) -> str | None:
        if name == "device.index":
            return str(self._device)
        return self.fill(self._key, "${uuid}") if name == "device.uuid" else super().fact(name)

    def entry(self, place: str, group: DeviceGroup, at: int, part: DeviceSpec) -> Json:
        def read(path: str, kind: str, value: str | Choice) -> Any:
            text = self.fill(f"{self._key}/{at}/{path}", value)
            return None if text is None else _read(f"{place}.{path}", kind, text)

        attributes = {
            name: {kind: found}
            for name, typed in group.attributes_of(part).items()
            for kind, value in typed.given
            if (found := read(f"attributes.{name}", kind, value)) is not None
        }
        capacity = {
            name: {"value": found}
            for name, value in part.capacity.items()
            if (found := read(f"capacity.{name}", "capacity", value))
        }
        entry = {"name": read("name", "name", part.name), "attributes": attributes, "capacity": capacity}
        return {field: value for field, value in entry.items() if value}


@dataclass(frozen=True, slots=True)
class DraDriver:
    """One node's driver. Its devices take tens of kB, so they are made anew each time that they are needed."""

    name: str
    spec: DraDriverSpec
    _node: NodeValues
    _fitted: Sequence[_Fitted]

    def devices(self, unhealthy: int = 0) -> list[Json]:
        """As a ResourceSlice lists them, less the first `unhealthy` devices and all of their parts."""
        whole = [(fitted, index) for fitted in self._fitted for index in range(fitted.number)]
        entries = [entry for one in whole[unhealthy:] for entry in self._entries(*one) if "name" in entry]
        for name, count in Counter(entry["name"] for entry in entries).items():
            if count > 1:
                raise InputError(f"draDrivers.{self.name}: {count} devices are named {name}; use ${{device.index}}")
        return entries

    def _entries(self, fitted: _Fitted, index: int) -> Iterator[Json]:
        values = _DeviceValues(self._node, fitted.key, index)
        return (values.entry(fitted.key, fitted.group, *part) for part in enumerate(fitted.published_as(index)))


def dra_drivers(node: NodeValues) -> Sequence[DraDriver]:
    """The drivers that find a device on this node."""
    drivers = []
    for name, spec in node.group.profile.dra_drivers.items():
        fitted = [_fit(node, f"draDrivers.{name}.devices.{key}", group) for key, group in spec.devices.items()]
        if (count := sum(len(one.published_as(at)) for one in fitted for at in range(one.number))) > MAX_PUBLISHED:
            raise InputError(f"draDrivers.{name}: a node would have {count:,} devices, and may have {MAX_PUBLISHED:,}")
        if count:
            drivers.append(driver := DraDriver(name, spec, node.fresh(), fitted))
            # Try the first node of each shape, so that a mistake shows before any node registers.
            if (shape := f"tried/{[(one.key, one.number, id(one.layout)) for one in fitted]}") not in node.group.shared:
                node.group.shared[shape] = len(driver.devices())
    return tuple(drivers)


def _fit(node: NodeValues, key: str, group: DeviceGroup) -> _Fitted:
    count = _read(f"{key}.count", "count", node.fill(f"{key}.count", group.count) or "0")
    if (layout := node.text(f"{key}.layout", group.layout)) and layout not in group.layouts:
        hint = suggest(layout, group.layouts) if group.layouts else "Give it under `layouts`."
        raise InputError(f"{key}.layout: unknown layout {layout!r}. {hint}")
    return _Fitted(key, group, count, group.layouts.get(layout, _WHOLE))


def _read(place: str, kind: str, text: str) -> Any:
    try:
        return read_field(kind, text)
    except ValueError as error:
        raise InputError(f"{place}: once filled in, {error}") from None
