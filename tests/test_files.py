import errno
import os
import stat
from pathlib import Path

import pytest

from hollownode.files import write_file
from tests.limits import files_of_at_most


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture(params=["replaced", "overwritten"])
def old(request, tmp_path, monkeypatch):
    """Also as a file that is mounted into a container, which no rename can replace."""

    def refuse(*_):
        raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))

    if request.param == "overwritten":
        monkeypatch.setattr(Path, "replace", refuse)
        monkeypatch.setattr(os, "fchown", refuse)
    path = tmp_path / "file"
    path.write_text("old text")
    path.chmod(0o664)
    return path


def test_a_failed_write_leaves_the_old_file_and_nothing_else(old):
    for path in (old, old.with_name("new")):
        with pytest.raises(OSError, match="too large") as caught, files_of_at_most(20):
            write_file(path, b"x" * 21)
        assert caught.value.filename == str(path)
    assert [each.read_text() for each in old.parent.iterdir()] == ["old text"]


@pytest.mark.parametrize("text", ["", "é", "longer than the old text"])
@pytest.mark.parametrize(("private", "expected"), [(False, 0o664), (True, 0o600)])
def test_links_and_modes_are_kept(old, text, private, expected):
    (link := old.with_name("link")).symlink_to(old.name)
    write_file(link, text, private=private)
    assert link.is_symlink()
    assert (old.read_bytes(), mode(old)) == (text.encode(), expected)


def test_a_new_file_follows_the_umask_unless_it_is_private(tmp_path):
    (tmp_path / "usual").touch()
    write_file(plain := tmp_path / ("n" * 255), b"")
    write_file(tmp_path / "key", b"", private=True)
    assert (mode(plain), mode(tmp_path / "key")) == (mode(tmp_path / "usual"), 0o600)


def test_a_fifo_is_written_to_and_left_as_it_is(tmp_path):
    os.mkfifo(fifo := tmp_path / "fifo")
    fifo.chmod(0o644)
    with fifo.open("r+b", buffering=0) as reader:
        write_file(fifo, b"through", private=True)
        assert (fifo.is_fifo(), mode(fifo)) == (True, 0o644)
        assert reader.read(7) == b"through"


def test_standard_output_is_added_to_even_if_it_is_a_file(capfd):
    os.write(1, b"before ")
    write_file(Path("/dev/stdout"), "ours")
    os.write(1, b" after")
    assert capfd.readouterr().out == "before ours after"


def test_devices():
    write_file(Path("/dev/null"), b"x")
    assert Path("/dev/null").is_char_device()
    with pytest.raises(OSError, match="No space left on device: '/dev/full'"):
        write_file(Path("/dev/full"), b"x")
