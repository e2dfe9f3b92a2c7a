"""An OCI registry on loopback that answers every image name with busybox, and 404 if the name holds `missing`."""

import gzip
import hashlib
import io
import json
import subprocess
import tarfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlparse

MANIFEST = "application/vnd.oci.image.manifest.v1+json"
# Without a command, a container runs until it is stopped and then exits 0.
DEFAULT_COMMAND = ["sh", "-c", "trap 'exit 0' TERM; sleep 2000000000 & wait"]


class Registry(ThreadingHTTPServer):
    def __init__(self, port):
        super().__init__(("127.0.0.1", port), _Handler)
        self.blobs = {}
        files = _busybox()
        self._files_digest = _digest(files)
        self._layer = self._store(gzip.compress(files, mtime=0), "application/vnd.oci.image.layer.v1.tar+gzip")

    def publish(self, name):
        """Return the digest of an image that no other name shares."""
        config = {
            "architecture": "amd64",
            "os": "linux",
            "config": {"Env": ["PATH=/bin"], "Labels": {"name": name}, "Cmd": DEFAULT_COMMAND},
            "rootfs": {"type": "layers", "diff_ids": [self._files_digest]},
        }
        stored = self._store(json.dumps(config).encode(), "application/vnd.oci.image.config.v1+json")
        manifest = {"schemaVersion": 2, "mediaType": MANIFEST, "config": stored, "layers": [self._layer]}
        return self._store(json.dumps(manifest).encode(), MANIFEST)["digest"]

    def _store(self, data, media_type):
        self.blobs[_digest(data)] = data
        return {"mediaType": media_type, "digest": _digest(data), "size": len(data)}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(self._send_headers())

    def do_HEAD(self):
        self._send_headers()

    def log_message(self, *_):
        pass

    def _send_headers(self):
        path = urlparse(self.path).path
        reference, is_manifest = path.rpartition("/")[2], "/manifests/" in path
        if is_manifest and reference not in self.server.blobs:
            reference = self.server.publish(path)
        body = self.server.blobs.get(reference, b"{}")
        self.send_response(404 if "missing" in path else 200)
        self.send_header("Content-Type", MANIFEST if is_manifest else "application/octet-stream")
        self.send_header("Docker-Content-Digest", _digest(body))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body


def _digest(data):
    return "sha256:" + hashlib.sha256(data).hexdigest()


def _busybox():
    applets = set(subprocess.check_output(["/bin/busybox", "--list"], text=True).split()) - {"busybox"}
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        tar.add("/bin/busybox", "bin/busybox")
        for applet in sorted(applets):
            link = tarfile.TarInfo(f"bin/{applet}")
            link.type, link.linkname = tarfile.SYMTYPE, "busybox"
            tar.addfile(link)
    return archive.getvalue()
