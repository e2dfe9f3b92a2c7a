"""A certificate with its key. It is apart from `pki`, so that a process that signs nothing loads no `cryptography`."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class KeyPair:
    """Both are PEM."""

    certificate: bytes
    key: bytes = field(repr=False)
