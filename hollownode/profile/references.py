"""Image references: the many spellings of an image's name, and the one that a runtime lists."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

_LABEL = r"[a-zA-Z0-9](?:[a-zA-Z0-9-]*[a-zA-Z0-9])?"
_COMPONENT = r"[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*"
_REFERENCE = re.compile(
    rf"(?P<repository>(?:{_LABEL}(?:\.{_LABEL})*|\[[0-9a-fA-F:]+\])(?::\d+)?(?:/{_COMPONENT})+)"
    r"(?::(?P<tag>\w[\w.-]{0,127}))?(?:@(?P<digest>sha256:[0-9a-f]{64}))?",
    re.ASCII,
)


@dataclass(frozen=True, slots=True)
class Reference:
    """An image name in full: `nginx` is `docker.io/library/nginx:latest`."""

    repository: str
    tag: str | None
    digest: str | None

    def __str__(self) -> str:
        return f"{self.repository}@{self.digest}" if self.digest else f"{self.repository}:{self.tag}"

    @property
    def registry(self) -> str:
        return self.repository.partition("/")[0]

    def size_in(self, sizes: Mapping[str, int]) -> int | None:
        """By digest, else by tag, else by repository. The keys are as `size_key` gives them."""
        keys = (str(self), self.tag and f"{self.repository}:{self.tag}", self.repository)
        return next((sizes[key] for key in keys if key and key in sizes), None)


@lru_cache(maxsize=8192)
def parse_reference(name: str) -> Reference:
    """Raises ValueError with the kubelet's wording for a name that is no image reference."""
    registry, slash, path = name.partition("/")
    if not slash or not ("." in registry or ":" in registry or registry == "localhost" or registry != registry.lower()):
        registry, path = "docker.io", name
    if registry == "index.docker.io":
        registry = "docker.io"
    if registry == "docker.io" and "/" not in path:
        path = f"library/{path}"
    remote = path.partition(":")[0]
    if remote != remote.lower():
        raise ValueError(f"invalid reference format: repository name ({remote}) must be lowercase")
    match = _REFERENCE.fullmatch(f"{registry}/{path}") if len(name) < 512 else None
    if not match:
        raise ValueError("invalid reference format")
    return Reference(match["repository"], match["tag"] or (None if match["digest"] else "latest"), match["digest"])


@lru_cache(maxsize=8192)
def full_name(name: str) -> str:
    """What all spellings of a name have in common. Text that is no reference, such as `<none>:<none>`, stays."""
    try:
        return str(parse_reference(name))
    except ValueError:
        return name


def size_key(name: str) -> str | None:
    """A name in full, where one without a tag or digest stands for its whole repository and not for `latest`.

    None for text that is no reference.
    """
    try:
        reference = parse_reference(name)
    except ValueError:
        return None
    return str(reference) if ":" in name.rpartition("/")[2] else reference.repository
