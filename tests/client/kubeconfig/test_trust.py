"""We trust the servers that kubectl trusts, and no others."""

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization

from hollownode.client.errors import UnreachableError
from hollownode.pki import Authority, KeyPair, key_pem, new_key
from tests.client.kubeconfig.identity import kubectl_refusal, kubectl_user, serving, whoami
from tests.relay import Relay, kubeconfig


def intermediate(root, name):
    key, parent = new_key(), x509.load_pem_x509_certificate(root.pair.certificate)
    subject, times = (
        x509.Name.from_rfc4514_string(f"CN={name}"),
        (parent.not_valid_before_utc, parent.not_valid_after_utc),
    )
    builder = x509.CertificateBuilder(parent.subject, subject, key.public_key(), x509.random_serial_number(), *times)
    builder = builder.add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
    signed = builder.sign(serialization.load_pem_private_key(root.pair.key, None), hashes.SHA256())
    return Authority(KeyPair(signed.public_bytes(serialization.Encoding.PEM), key_pem(key)))


ROOT = Authority.create("root")
ISSUING = intermediate(ROOT, "issuing")
SERVER = ISSUING.issue("server", hosts=["127.0.0.1"])
DAMAGED = b"-----BEGIN CERTIFICATE-----\nbm9uZQ==\n-----END CERTIFICATE-----\n"
TRUSTED = {
    "the root": ROOT.pair.certificate,
    "the intermediate": ISSUING.pair.certificate,
    "the server's own": SERVER.certificate,
    "a bundle with notes and a damaged one": "Zoë's\n".encode()
    + DAMAGED
    + ROOT.pair.certificate.replace(b"\n", b"\r\n"),
}
UNTRUSTED = {
    "a sibling": intermediate(ROOT, "sibling").pair.certificate,
    "a sibling of the same name": intermediate(ROOT, "issuing").pair.certificate,
    "another server's": ISSUING.issue("server", hosts=["127.0.0.1"]).certificate,
    "an empty file": b"",
}


@pytest.fixture(scope="module")
def gateway(sandbox):
    chain = KeyPair(SERVER.certificate + ISSUING.pair.certificate + ROOT.pair.certificate, SERVER.key)
    with Relay(sandbox, "http1", front=serving(chain)) as relay:
        yield f"https://{relay.address}"


@pytest.mark.parametrize("ca", TRUSTED | UNTRUSTED)
async def test_any_certificate_of_the_chain_is_an_authority(sandbox, tokens, gateway, tmp_path, ca):
    (tmp_path / "ca").write_bytes((TRUSTED | UNTRUSTED)[ca])
    cluster = {"server": gateway, "certificate_authority": "ca", "certificate_authority_data": None}
    path = kubeconfig(sandbox, tmp_path / "config", user={"token": tokens["ann"]}, **cluster)
    if ca in TRUSTED:
        assert await whoami(path) == kubectl_user(sandbox, path) == "ann"
    else:
        assert "x509" in kubectl_refusal(sandbox, path)
        with pytest.raises(UnreachableError, match="is not trusted"):
            await whoami(path)


async def test_the_apiservers_own_certificate_still_needs_the_right_name(sandbox, tmp_path):
    own = {"certificate_authority": str(sandbox.directory / "serving.crt"), "certificate_authority_data": None}
    path = kubeconfig(sandbox, tmp_path / "config", **own)
    assert await whoami(path) == kubectl_user(sandbox, path) == "admin"
    with pytest.raises(UnreachableError, match="Hostname mismatch"):
        await whoami(kubeconfig(sandbox, path, tls_server_name="other", **own))


async def test_tls_server_name(sandbox, tmp_path):
    assert await whoami(kubeconfig(sandbox, tmp_path / "config", tls_server_name="kubernetes.default")) == "admin"


async def test_insecure_skip_tls_verify(sandbox, tmp_path):
    path = kubeconfig(sandbox, tmp_path / "config", certificate_authority_data=None, insecure_skip_tls_verify=True)
    assert await whoami(path) == "admin"
