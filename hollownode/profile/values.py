"""The base of every profile section, and the value types that sections share."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, WithJsonSchema
from pydantic.alias_generators import to_camel

from hollownode.quantity import format_duration, parse_duration, parse_quantity

TEXT_OR_NUMBER = WithJsonSchema({"type": ["string", "number"]})


class Section(BaseModel):
    """Keys are camelCase, as in Kubernetes, and an unknown key is an error."""

    model_config = ConfigDict(
        alias_generator=to_camel, extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False
    )


def _quantity(text: str) -> str:
    if parse_quantity(text) < 0:
        raise ValueError("a quantity cannot be negative")
    return text


Duration = Annotated[
    float, BeforeValidator(lambda value: parse_duration(str(value))), PlainSerializer(format_duration), TEXT_OR_NUMBER
]
Interval = Annotated[Duration, Field(ge=0.1), TEXT_OR_NUMBER]
Quantity = Annotated[str, BeforeValidator(str), AfterValidator(_quantity), TEXT_OR_NUMBER]
Share = Annotated[float, Field(ge=0, le=1)]
