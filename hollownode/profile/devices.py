"""The `draDrivers` and `deviceClasses` sections of a profile. Their limits are those of resource.k8s.io/v1."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from hollownode.kube.names import DNS_LABEL, DNS_LABEL_RULE, DNS_NAME, MAX_LABEL
from hollownode.kube.quantity import canonical, parse_quantity
from hollownode.profile.choices import CHOICE_KEYS, Choice, Key, Template, Value, templates_of
from hollownode.profile.values import MAX_INT64, Interval, Section

MAX_DEVICES, MAX_PARTS, MAX_TRAITS, MAX_TEXT = 1024, 64, 32, 64
_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,31}")
_NUMBER = "(?:0|[1-9][0-9]*)"
_SEMVER = re.compile(rf"{_NUMBER}\.{_NUMBER}\.{_NUMBER}(?:-[0-9A-Za-z.-]+)?(?:\+[0-9A-Za-z.-]+)?")


def read_field(kind: str, text: str) -> str | int | bool:
    """A device's field as the API holds it. Raises ValueError for text that is not of that kind."""
    whole = int(text) if re.fullmatch("-?[0-9]{1,19}", text) else None
    match kind:
        case "count" if whole is None or not 0 <= whole <= MAX_DEVICES:
            raise ValueError(f"should be a whole number from 0 to {MAX_DEVICES}, not {text!r}")
        case "int" if whole is None or abs(whole) > MAX_INT64:
            raise ValueError(f"should be a whole number of 64 bits, not {text!r}")
        case "count" | "int":
            return int(text)
        case "bool" if text.lower() not in ("true", "false"):
            raise ValueError(f"should be true or false, not {text!r}")
        case "bool":
            return text.lower() == "true"
        case "capacity" if not 0 <= parse_quantity(text) <= MAX_INT64:
            raise ValueError(f"should be a quantity from 0 to less than 8Ei, not {text!r}")
        case "capacity":
            return canonical(text)
        case "name" if not DNS_LABEL.fullmatch(text):
            raise ValueError(f"{text!r} is not a device's name: {DNS_LABEL_RULE}")
        case "version" if not _SEMVER.fullmatch(text):
            raise ValueError(f"{text!r} is not a version such as 8.0.0, with no leading zeros")
    if len(text.encode()) > MAX_TEXT:
        raise ValueError(f"should have at most {MAX_TEXT} bytes, not {len(text.encode())}")
    return text


def _of_kind(kind: str) -> AfterValidator:
    """Text with placeholders is checked when it is filled in."""

    def check(value: str | Choice) -> str | Choice:
        for text in templates_of(value):
            if "${" not in text:
                read_field(kind, text)
        return value

    return AfterValidator(check)


def _is_domain(text: str) -> bool:
    return len(text) <= MAX_LABEL and bool(DNS_NAME.fullmatch(text))


def _domain(text: str) -> str:
    if not _is_domain(text):
        raise ValueError(f"{text!r} is not a name such as gpu.example.com, in lower case and of at most 63 characters")
    return text


def _trait_name(text: str) -> str:
    domain, slash, name = text.rpartition("/")
    if not _IDENTIFIER.fullmatch(name) or (slash and not _is_domain(domain)):
        rule = "at most 32 letters, digits or '_', and no digit first"
        raise ValueError(f"{text!r} is not a name such as model or example.com/model: after the domain, {rule}")
    return text


Domain = Annotated[str, AfterValidator(_domain)]
TraitName = Annotated[str, AfterValidator(_trait_name)]


class TypedValue(Section):
    """An attribute's value, under the key of its type."""

    string: Annotated[Value, _of_kind("string")] | None = None
    integer: Annotated[Value, _of_kind("int")] | None = Field(None, alias="int")
    boolean: Annotated[Value, _of_kind("bool")] | None = Field(None, alias="bool")
    version: Annotated[Value, _of_kind("version")] | None = None

    @property
    def given(self) -> list[tuple[str, str | Choice]]:
        typed = {"string": self.string, "int": self.integer, "bool": self.boolean, "version": self.version}
        return [(kind, value) for kind, value in typed.items() if value is not None]

    @model_validator(mode="after")
    def _one_type(self) -> Self:
        if len(self.given) != 1:
            raise ValueError("give one of `string`, `int`, `bool` and `version`")
        return self


def _plain_is_string(value: Any) -> Any:
    is_choice = isinstance(value, dict) and value.keys() & CHOICE_KEYS
    return {"string": value} if isinstance(value, str) or is_choice else value


Attribute = Annotated[TypedValue, BeforeValidator(_plain_is_string, json_schema_input_type=Value | TypedValue)]


class DeviceSpec(Section):
    """One entry of a ResourceSlice."""

    name: Annotated[Template, _of_kind("name")]
    attributes: dict[TraitName, Attribute | None] = Field(default_factory=dict)
    """Plain text is a string. A part has its device's attributes too, less those that it sets to null."""
    capacity: dict[TraitName, Annotated[Value, _of_kind("capacity")]] = Field(default_factory=dict)


class DeviceLayout(Section):
    """A way to cut devices up."""

    parts: tuple[DeviceSpec, ...] = Field((), max_length=MAX_PARTS)
    """What is published in place of each device. With none, the devices stay whole."""
    first: int = Field(MAX_DEVICES, ge=0, le=MAX_DEVICES)
    """Only so many of the devices are cut up."""


class DeviceGroup(DeviceSpec):
    """Devices of one kind. ${device.index} and ${device.uuid} tell them apart."""

    count: Annotated[Value, _of_kind("count")] = "1"
    layouts: dict[str, DeviceLayout] = Field(default_factory=dict)
    layout: Value = ""
    """The one of `layouts` that is in use. Left out, the devices are whole."""

    def attributes_of(self, part: DeviceSpec) -> dict[str, TypedValue]:
        return {name: value for name, value in (self.attributes | part.attributes).items() if value}

    @model_validator(mode="after")
    def _fits(self) -> Self:
        parts: list[DeviceSpec] = [self]
        for part in parts + [part for layout in self.layouts.values() for part in layout.parts]:
            if (count := len(self.attributes_of(part)) + len(part.capacity)) > MAX_TRAITS:
                raise ValueError(f"{part.name} has {count} attributes and capacities, and may have {MAX_TRAITS}")
        return self


class DraDriverSpec(Section):
    """A driver that publishes a node's devices in ResourceSlices."""

    devices: dict[str, DeviceGroup] = Field(min_length=1, max_length=16)
    """Its kinds of device, under names of your own."""
    program: str = Field("kubelet-plugin", pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,62}$")
    """The start of its user agent, and so its field manager."""
    sync_delay: Interval = 30
    """How long it waits before it repairs a slice that someone else has changed or deleted."""


class DeviceClassSpec(Section):
    selectors: tuple[Annotated[str, Field(min_length=1, max_length=10240)], ...] = Field((), max_length=32)
    """CEL expressions, all of which a device of the class satisfies."""
    extended_resource_name: Key | None = None
    """The extended resource by which a pod may ask for such a device, where the cluster has that feature."""
