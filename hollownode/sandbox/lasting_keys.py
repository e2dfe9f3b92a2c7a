"""The keys that a resumed sandbox keeps, and what becomes of one that is damaged."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from hollownode import pki
from hollownode.errors import InputError
from hollownode.files import write_file
from hollownode.key_pair import KeyPair
from hollownode.sandbox.directory import holds_objects, protect

_Key = TypeVar("_Key")
# What replacing each key would invalidate. The other authorities sign only what is issued again at every start.
_SIGNED = {"ca.key": "the certificates", "sa.key": "the service account tokens"}


def authority(directory: Path, name: str, common_name: str) -> pki.Authority:
    """Load or create an authority.

    If its certificate is lost or damaged, a new one is made from its key, so everything that it signed stays valid.
    """
    key_file, certificate_file = directory / f"{name}.key", directory / f"{name}.crt"
    key = _key(key_file, pki.load_key, lambda: pki.key_pem(pki.new_key()))
    try:
        return pki.Authority(KeyPair(certificate_file.read_bytes(), key_file.read_bytes()))
    except (FileNotFoundError, ValueError):
        made = pki.Authority.create(common_name, key)
    write_file(certificate_file, made.pair.certificate)
    return made


def ensure_token_key(directory: Path) -> None:
    # RSA as in real clusters: it sets the size of a token and the cost of signing one.
    _key(
        directory / "sa.key",
        lambda pem: serialization.load_pem_private_key(pem, None),
        lambda: pki.key_pem(rsa.generate_private_key(65537, 2048)),
    )


def _key(path: Path, load: Callable[[bytes], _Key], make: Callable[[], bytes]) -> _Key:
    protect(path)
    try:
        return load(path.read_bytes())
    except FileNotFoundError:
        pass
    except (TypeError, UnsupportedAlgorithm) as error:  # the key is intact, but of a kind that we cannot use
        raise InputError(f"the sandbox cannot use {path} ({error}); move it away to get a new one") from None
    except ValueError:
        if path.name in _SIGNED and holds_objects(path.parent):
            raise InputError(
                f"{path} is damaged; restore it, or delete it to get a new one, "
                f"which keeps the cluster's objects but voids {_SIGNED[path.name]} issued so far"
            ) from None
    pem = make()
    write_file(path, pem, private=True)
    return load(pem)
