"""An API object, or a part of one, as its JSON decodes."""

from typing import Any

Json = dict[str, Any]
