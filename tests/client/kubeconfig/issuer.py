"""An OIDC issuer on loopback whose refresh tokens work once. Its ID tokens are ones that the sandbox has signed."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl

from hollownode.pki import Authority
from tests.client.kubeconfig.identity import serving


def expired(token):
    header, payload, signature = token.split(".")
    claims = json.loads(base64.urlsafe_b64decode(payload + "==")) | {"exp": 1}
    return f"{header}.{base64.urlsafe_b64encode(json.dumps(claims).encode()).decode().rstrip('=')}.{signature}"


class Issuer(HTTPServer):
    def __init__(self, id_token):
        super().__init__(("127.0.0.1", 0), Requests)
        authority = Authority.create("root")
        context = serving(authority.issue("issuer", hosts=["127.0.0.1"]))
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.url, self.ca = f"https://127.0.0.1:{self.server_port}", authority.pair.certificate
        self.id_token, self.trades, self.wants_form, self.endpoint = id_token, 0, False, f"{self.url}/token"
        self.during_trade = lambda: None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def refresh_token(self):
        return f"hunter2/{self.trades}"

    def user(self, id_token, **changes):
        """A kubeconfig's user, with other fields (`_` for `-`; None removes one)."""
        config = {
            "idp_issuer_url": self.url,
            "idp_certificate_authority_data": base64.b64encode(self.ca).decode(),
            "client_id": "cli",
            "client_secret": "hunter2 +",
            "id_token": id_token,
            "refresh_token": self.refresh_token,
        }
        config = {key.replace("_", "-"): value for key, value in (config | changes).items() if value is not None}
        return {"auth-provider": {"name": "oidc", "config": config}}


class Requests(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/.well-known/openid-configuration":
            return self.answer(302, {}, location="/moved")
        return self.answer(200 if self.path == "/moved" else 404, {"token_endpoint": self.server.endpoint})

    def do_POST(self):
        issuer, form = self.server, dict(parse_qsl(self.rfile.read(int(self.headers["content-length"])).decode()))
        in_form = (form.get("client_id"), form.get("client_secret")) == ("cli", "hunter2 +")
        in_header = self.headers["authorization"] == "Basic " + base64.b64encode(b"cli:hunter2+%2B").decode()
        if not (in_form or (in_header and not issuer.wants_form)):
            return self.answer(401, {"error": "invalid_client"})
        if (form["grant_type"], form["refresh_token"]) != ("refresh_token", issuer.refresh_token):
            return self.answer(400, {"error": "invalid_grant", "error_description": form["refresh_token"]})
        issuer.trades += 1
        issuer.during_trade()
        return self.answer(
            200, {"access_token": "a", "id_token": issuer.id_token, "refresh_token": issuer.refresh_token}
        )

    def answer(self, status, body, **headers):
        self.send_response(status)
        data = json.dumps(body).encode()
        for name, value in {"content-type": "application/json", "content-length": len(data), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
