"""Values that may differ from node to node, and the types of names and labels."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, WithJsonSchema, model_validator

from hollownode.kube.names import DNS_LABEL, DNS_LABEL_RULE, LABEL_VALUE, LABEL_VALUE_RULE, is_label_key
from hollownode.profile.templates import parse_template
from hollownode.profile.values import Section, Share

SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
CHOICE_KEYS = frozenset({"oneOf", "by", "value"})
"""A map with any of these is a choice."""


def _template(text: str) -> str:
    parse_template(text)
    return text


def _key(text: str) -> str:
    if not is_label_key(text):
        raise ValueError(f"{text!r} is not a key such as example.com/team: after the prefix, {LABEL_VALUE_RULE}")
    return text


def _dns_label(text: str) -> str:
    if not DNS_LABEL.fullmatch(text):
        raise ValueError(f"{text!r} is not a name: {DNS_LABEL_RULE}")
    return text


def _some_weight(weights: dict[str, float]) -> dict[str, float]:
    if not any(weights.values()):
        raise ValueError("give at least one choice with a weight above 0")
    return weights


def _equal_weights(value: Any) -> Any:
    if isinstance(value, str):
        return {value: 1}
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return dict(Counter(value))
    return value


Template = Annotated[str, AfterValidator(_template), SCALAR]
Key = Annotated[str, AfterValidator(_key)]
Name = Annotated[str, AfterValidator(_dns_label)]
Weight = Annotated[float, Field(ge=0, le=1e9)]
Weighted = Annotated[
    dict[Template, Weight],
    BeforeValidator(_equal_weights, json_schema_input_type=Template | list[Template] | dict[str, Weight]),
    AfterValidator(_some_weight),
]
"""One value, a list of equally common values, or a map of value to weight."""


class Choice(Section):
    """A value that differs between nodes, or that only some nodes have."""

    value: Template | None = None
    """The value; beside `cases`, the one for all other cases."""
    one_of: Weighted | None = None
    """Values by weight."""
    by: Template | None = None
    """The text that picks one of `cases`, such as ${zone}."""
    cases: dict[str, Template] = Field(default_factory=dict)
    share: Share = 1
    """The share of nodes that have it at all."""
    group: str | None = None
    """Entries of one group with equal weights, or an equal share, fall on the same nodes."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.by is None) != (not self.cases):
            raise ValueError("`by` and `cases` go together")
        if (self.one_of is None) == (self.value is None and self.by is None):
            raise ValueError("give either `value`, `oneOf`, or `by` with `cases`")
        return self


def templates_of(value: str | Choice) -> Iterator[str]:
    """Every text that the value may take."""
    if isinstance(value, str):
        yield value
        return
    yield from value.one_of or ()
    yield from value.cases.values()
    if value.value is not None:
        yield value.value


def _label_value(value: str | Choice) -> str | Choice:
    for text in templates_of(value):
        if "${" not in text and not LABEL_VALUE.fullmatch(text):
            raise ValueError(f"{text!r} is not a label value: {LABEL_VALUE_RULE}")
    return value


# Pydantic puts the tag into an error's path; the brackets let us take it out again.
Value = Annotated[
    Annotated[Template, Tag("[text]")] | Annotated[Choice, Tag("[choice]")],
    Discriminator(lambda value: "[choice]" if isinstance(value, dict | Choice) else "[text]"),
]
LabelValue = Annotated[Value, AfterValidator(_label_value)]
Labels = dict[Key, LabelValue]
Annotations = dict[Annotated[str, AfterValidator(lambda key: _key(key.lower()) and key)], Value]
