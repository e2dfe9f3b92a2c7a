"""Writing a file so that a failure, such as a full disk, leaves the old one as it was."""

import errno
import os
import secrets
import stat
from pathlib import Path

# A file can be writable yet not replaceable: its directory is closed to us, it is mounted into a container, or its
# owner is another user (EINVAL if our user namespace does not know them).
_IRREPLACEABLE = (errno.EACCES, errno.EROFS, errno.EBUSY, errno.EPERM, errno.EINVAL)


def write_file(path: Path, data: bytes | str, *, private: bool = False) -> None:
    """Text is written as UTF-8. Links, owner and mode are kept, except that `private` shuts out all but the owner.

    A failure raises an OSError whose `filename` is `path`.
    """
    content = data.encode(errors="replace") if isinstance(data, str) else data
    try:
        if is_stream(path):
            descriptor = _descriptor(path)
            with open(path if descriptor is None else os.dup(descriptor), "wb") as stream:
                stream.write(content)
        else:
            _write_regular(Path(os.path.realpath(path)), content, private)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def is_stream(path: Path) -> bool:
    """Whether it is a device, a pipe or a name such as /dev/stdout, none of which is ours to replace or protect."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)) or _descriptor(path) is not None


def make_private(path: Path) -> None:
    """Shut all but the owner out of a file or a directory."""
    mode = stat.S_IMODE(path.stat().st_mode)
    if mode & 0o077:
        path.chmod(mode & 0o700)


def _descriptor(path: Path) -> int | None:
    """The open file that a name such as /dev/stdout stands for. Opening that anew would truncate it, even after >>."""
    while path.parent.resolve() != Path("/dev/fd").resolve():
        if not path.is_symlink():
            return None
        path = path.parent / path.readlink()
    return int(path.name)


def _write_regular(path: Path, content: bytes, private: bool) -> None:
    if not path.exists():
        _replace(path, content, 0o600 if private else 0o666, None)
        return
    with open(os.open(path, os.O_WRONLY), "wb", buffering=0) as old:  # a rename would not mind a read-only file
        if private:
            make_private(path)
        try:
            _replace(path, content, 0o600, path.stat())
        except OSError as error:
            if error.errno not in _IRREPLACEABLE:
                raise
            _overwrite(old.fileno(), content)


def _replace(path: Path, content: bytes, mode: int, old: os.stat_result | None) -> None:
    draft = path.with_name(f".hollownode-{secrets.token_hex(8)}")
    descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
    try:
        with open(descriptor, "wb") as file:
            if old:
                os.fchown(descriptor, old.st_uid, old.st_gid)
                os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _overwrite(descriptor: int, content: bytes) -> None:
    """What makes the file longer goes first, so that a full disk shows before an old byte has changed."""
    size = os.fstat(descriptor).st_size
    try:
        _write_at(descriptor, content[size:], size)
    except OSError:
        os.ftruncate(descriptor, size)
        raise
    _write_at(descriptor, content[:size], 0)
    os.ftruncate(descriptor, len(content))


def _write_at(descriptor: int, content: bytes, offset: int) -> None:
    with open(descriptor, "wb", closefd=False) as file:
        file.seek(offset)
        file.write(content)
