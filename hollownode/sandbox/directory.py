"""The sandbox's directory, and its audit log. Modes are set file by file, as the directory may be the user's own."""

import errno
import fcntl
import glob
import logging
import mmap
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hollownode.errors import HollownodeError, InputError
from hollownode.files import is_stream, make_private

log = logging.getLogger(__name__)
ETCD_DATA = "etcd"
_LOCK_FILE = "sandbox.lock"
_ROTATION_STAMP = "-????-??-??T??-??-??.???"


@contextmanager
def temporary() -> Iterator[Path]:
    try:
        directory = Path(tempfile.mkdtemp(prefix="hollownode-sandbox-")).absolute()
    except OSError as error:
        raise HollownodeError(
            f"the sandbox cannot make a temporary directory: {error.strerror}; free some space, or use --sandbox-dir"
        ) from None
    try:
        yield directory
    finally:
        shutil.rmtree(directory, ignore_errors=True)


@contextmanager
def kept(directory: Path) -> Iterator[Path]:
    """Lock a directory that outlives the sandbox. It must be new, empty or an earlier sandbox's."""
    directory.mkdir(0o700, parents=True, exist_ok=True)
    if any(directory.iterdir()) and not (directory / _LOCK_FILE).exists():
        raise InputError(f"{directory} holds other files than a sandbox's; name a new or empty directory")
    with (directory / _LOCK_FILE).open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"another sandbox is running in {directory}; stop it or name another") from None
        protect(directory / ETCD_DATA)
        yield directory


def holds_objects(directory: Path) -> bool:
    """Whether an apiserver has ever stored anything here. etcd makes its files before that."""
    database = directory / ETCD_DATA / "member/snap/db"
    if not database.exists() or not database.stat().st_size:
        return False
    with database.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return content.find(b"/registry/") >= 0


def prepare_audit_log(path: Path) -> None:
    """Make the audit log private. When the apiserver rotates the log, it gives the next file the same mode."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if is_stream(path):
        return
    if not path.exists():
        path.touch(0o600)
    path.open("a").close()  # fail here with a clear message, rather than in the apiserver's log
    rotated = path.parent.glob(glob.escape(path.stem) + _ROTATION_STAMP + glob.escape(path.suffix))
    for each in (path, *rotated):
        protect(each)


def protect(path: Path) -> None:
    """Make the path private, in case an earlier sandbox or a copy of its files left it open to other users."""
    try:
        make_private(path)
    except FileNotFoundError:
        pass
    except PermissionError:
        log.warning("Other users can read %s, and only its owner can change that.", path)


@contextmanager
def explaining_file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        problem = f"the sandbox cannot write {error.filename or 'its files'}: {error.strerror}"
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise HollownodeError(f"{problem}; free some space, or name a place on another disk") from None
        raise InputError(problem) from None
