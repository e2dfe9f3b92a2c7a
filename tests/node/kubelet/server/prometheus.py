"""A real Prometheus on loopback."""

import contextlib
import json
import shutil
import subprocess
from urllib.parse import urlencode
from urllib.request import urlopen

import yaml

from hollownode.sandbox.install import install_packages
from hollownode.sandbox.processes import reserve_port


@contextlib.contextmanager
def prometheus(folder, jobs, interval):
    """Yields a function that gives the values of a query, or none while the server starts."""
    program = shutil.which("prometheus") or install_packages("prometheus", "Prometheus", ["prometheus"]) / "prometheus"
    (folder / "config").write_text(yaml.safe_dump({"global": {"scrape_interval": interval}, "scrape_configs": jobs}))

    def query(expression):
        try:
            with urlopen(f"http://{address}/api/v1/query?{urlencode({'query': expression})}") as answer:
                return [float(one["value"][1]) for one in json.load(answer)["data"]["result"]]
        except OSError:
            return []

    with reserve_port() as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
        with subprocess.Popen(
            [program, "--config.file=config", f"--web.listen-address={address}"], cwd=folder
        ) as server:
            try:
                yield query
            finally:
                server.terminate()
