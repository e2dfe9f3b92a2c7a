"""A user's OIDC tokens in the kubeconfig, where kubectl and all of our processes must find the newest."""

import contextlib
import fcntl
import logging
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from hollownode.client.errors import CredentialError
from hollownode.client.kubeconfig.editing import with_tokens
from hollownode.client.kubeconfig.entries import OidcEntry, UserEntry
from hollownode.client.kubeconfig.parsing import KubeconfigFile, named_items, read_file
from hollownode.errors import HollownodeError

log = logging.getLogger(__name__)
TURN_SECONDS, LOCK_SECONDS = 30, 2
SPARE_BYTES = 16384  # room on the disk for longer tokens


@dataclass(frozen=True, slots=True)
class TokenStore:
    path: Path
    user: str

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        """Lock out our other processes. This uses flock, as a killed process would leave kubectl's lock file behind."""
        with contextlib.ExitStack() as stack:
            try:
                folder = os.open(self.path.resolve().parent, os.O_RDONLY)
                stack.callback(os.close, folder)
                _keep_trying(partial(fcntl.flock, folder, fcntl.LOCK_EX | fcntl.LOCK_NB), BlockingIOError, TURN_SECONDS)
            except BlockingIOError:
                raise CredentialError(
                    f"another process is renewing the OIDC tokens in {self.path}; try again"
                ) from None
            except OSError:
                pass  # a pipe, or a file system without locks
            yield

    def read(self) -> OidcEntry | None:
        return self._entry(read_file(self.path)) if self.path.is_file() else None

    @contextlib.contextmanager
    def prepared(self) -> Iterator[Callable[[str, str], None]]:
        """Check that the kubeconfig can be rewritten, then yield a function that saves an ID and a refresh token.

        A refresh token may work only once. Using it and then failing to save the new one would log the user out of
        kubectl.
        """
        file, target = read_file(self.path), self.path.resolve()
        with contextlib.ExitStack() as stack:
            try:
                with self._kubectl_lock():
                    target.open("r+b").close()
                descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
                stack.callback(Path(name).unlink, missing_ok=True)
                draft = stack.enter_context(open(descriptor, "r+b", buffering=0))
                _fill(draft, with_tokens(file, self.user, "new", "new") + bytes(SPARE_BYTES))
            except (OSError, ValueError) as error:
                raise CredentialError(
                    f"the OIDC id-token cannot be renewed, as new tokens could not be saved in {self.path} "
                    f"({_cause(error)}); make sure that kubectl can change the file"
                ) from None
            yield partial(self._save, self._entry(file), draft, Path(name))

    def _save(self, before: OidcEntry | None, draft: IO[bytes], name: Path, id_token: str, refresh_token: str) -> None:
        try:
            with self._kubectl_lock():
                file, target = read_file(self.path), self.path.resolve()
                if self._entry(file) != before:
                    return  # the user has logged in again meanwhile
                data, status = with_tokens(file, self.user, id_token, refresh_token), target.stat()
                _fill(draft, data)
                if status.st_nlink > 1 or not _replaced(target, name, status):
                    with target.open("r+b", buffering=0) as original:
                        _fill(original, data)
        except (HollownodeError, OSError, ValueError) as error:
            log.warning(
                "cannot save the new OIDC tokens in %s (%s); kubectl may need a login", self.path, _cause(error)
            )

    def _entry(self, file: KubeconfigFile) -> OidcEntry | None:
        values: object = next((values for name, values in named_items(file, "user") if name == self.user), {})
        provider = UserEntry.read(values, f"the user {self.user!r}", self.path).auth_provider
        return provider.config if provider and provider.name == "oidc" else None

    @contextlib.contextmanager
    def _kubectl_lock(self) -> Iterator[None]:
        """Hold kubectl's lock file. Keep this brief: kubectl fails when it finds the file, and does not wait."""
        lock = Path(f"{self.path}.lock")
        _keep_trying(partial(lock.touch, 0, exist_ok=False), FileExistsError, LOCK_SECONDS)
        try:
            yield
        finally:
            lock.unlink(missing_ok=True)


def _keep_trying(action: Callable[[], None], busy: type[OSError], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with contextlib.suppress(busy):
            return action()
        time.sleep(0.02)
    return action()


def _fill(file: IO[bytes], data: bytes) -> None:
    file.seek(0)
    while data:
        data = data[file.write(data) :]
    file.truncate()
    os.fsync(file.fileno())


def _replaced(target: Path, draft: Path, status: os.stat_result) -> bool:
    """Replace `target` atomically, so that a crash loses nothing.

    Returns False where that is impossible, as for a mounted file or another owner's.
    """
    try:
        os.chown(draft, status.st_uid, status.st_gid)
        shutil.copystat(target, draft)
        draft.touch()
        draft.replace(target)
    except OSError:
        return False
    return True


def _cause(error: Exception) -> str:
    if isinstance(error, FileExistsError):
        return f"{error.filename} exists"
    return str(error.strerror).lower() if isinstance(error, OSError) else str(error)
