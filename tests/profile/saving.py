import contextlib
import tempfile
from pathlib import Path

from hollownode.profile.loading import load_profile


def load_saved(data, name="profile", overrides=()):
    """Loads the bytes as the file of this name in the user's current folder."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path(name).write_bytes(data)
        return load_profile(name, overrides)
