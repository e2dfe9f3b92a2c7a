"""Checks what Python code passes, as the command line's parser does for a shell."""

import functools
import inspect
import json
import os
import reprlib
from collections.abc import Callable, Mapping
from typing import Annotated, ParamSpec, TypeVar

from pydantic import Field, ValidationError, validate_call

from hollownode.errors import InputError

PathName = str | os.PathLike[str]
Count = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(gt=0)]
Seconds = Annotated[float, Field(gt=0)]
P = ParamSpec("P")
T = TypeVar("T")


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """Hold the arguments to their annotations, and raise InputError for the first that is wrong."""
    validated, names = validate_call(function), list(inspect.signature(function).parameters)

    @functools.wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return validated(*args, **kwargs)
        except ValidationError as error:
            problem = error.errors()[0]
            where = problem["loc"][0]
            name = names[where] if isinstance(where, int) and where < len(names) else where
            given = "" if problem["type"].startswith("missing") else f"={reprlib.repr(problem['input'])}"
            raise InputError(f"{name}{given}: {problem['msg'].lower()}") from None

    return wrapper


def as_overrides(values: Mapping[str, object]) -> list[str]:
    """Each entry as a value of `--set`."""
    try:
        return [f"{key}={value if isinstance(value, str) else json.dumps(value)}" for key, value in values.items()]
    except (TypeError, ValueError) as error:
        raise InputError(f"overrides must hold text, numbers, lists and dicts: {error}") from None
