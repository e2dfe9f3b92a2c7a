"""The base of every profile section, and the value types that sections share."""

from typing import Annotated, Any, Self, cast

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, WithJsonSchema
from pydantic.alias_generators import to_camel

from hollownode.kube.quantity import format_duration, parse_duration, parse_quantity

MAX_INT32, MAX_INT64 = 2**31 - 1, 2**63 - 1
TEXT_OR_NUMBER = WithJsonSchema({"type": ["string", "number"]})


class Section(BaseModel):
    """Keys are camelCase, as in Kubernetes, and an unknown key is an error."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        extra="forbid",
        frozen=True,
        use_attribute_docstrings=True,
        allow_inf_nan=False,
        defer_build=True,  # most sections are only read as parts of a profile, and need no validator of their own
    )

    @classmethod
    def as_default(cls) -> Self:
        """The section with no key given. Unlike a call of the class, this builds no validator."""
        return cast(Self, cls.model_construct())

    @classmethod
    def model_json_schema(cls, *arguments: Any, **options: Any) -> dict[str, Any]:
        for section in Section.__subclasses__():
            section.model_rebuild()  # pydantic 2.11 cannot show a default whose class has not been built
        return super().model_json_schema(*arguments, **options)


def _quantity(text: str) -> str:
    if parse_quantity(text) < 0:
        raise ValueError("a quantity cannot be negative")
    return text


def _figure(text: str) -> str:
    if parse_quantity(text) > 2**63:
        raise ValueError(f"{text!r} is more than Kubernetes can count, which is 8Ei")
    return text


def _size(text: str) -> str:
    if parse_quantity(text) > MAX_INT64:
        raise ValueError(f"{text!r} is too large: a size is less than 8Ei")
    return text


def _rate(text: str) -> str:
    if not parse_quantity(text):
        raise ValueError("should be more than 0")
    return text


Duration = Annotated[
    float, BeforeValidator(lambda value: parse_duration(str(value))), PlainSerializer(format_duration), TEXT_OR_NUMBER
]
Interval = Annotated[Duration, Field(ge=0.1), TEXT_OR_NUMBER]
Quantity = Annotated[str, BeforeValidator(str), AfterValidator(_quantity), TEXT_OR_NUMBER]
ResourceFigure = Annotated[Quantity, AfterValidator(_figure), TEXT_OR_NUMBER]
"""A quantity that becomes part of a node's capacity or allocatable."""
Size = Annotated[Quantity, AfterValidator(_size), TEXT_OR_NUMBER]
"""Bytes that the API holds as a 64-bit number."""
Rate = Annotated[Quantity, AfterValidator(_rate), TEXT_OR_NUMBER]
Port = Annotated[int, Field(ge=1, le=65535)]
Share = Annotated[float, Field(ge=0, le=1)]
