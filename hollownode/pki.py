"""Keys and certificates. All are P-256, which is a hundred times cheaper to generate than RSA."""

import ipaddress
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Self

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from hollownode.key_pair import KeyPair

YEAR = timedelta(days=365)


def expiry(pair: KeyPair) -> float:
    return x509.load_pem_x509_certificate(pair.certificate).not_valid_after_utc.timestamp()


def new_key() -> ec.EllipticCurvePrivateKey:
    return ec.generate_private_key(ec.SECP256R1())


def load_key(pem: bytes) -> ec.EllipticCurvePrivateKey:
    """Raises ValueError if it is no key, and TypeError if it is encrypted or of another kind."""
    key = serialization.load_pem_private_key(pem, None)
    if not isinstance(key, ec.EllipticCurvePrivateKey):
        raise TypeError("it is not an elliptic curve key")
    return key


def key_pem(key: ec.EllipticCurvePrivateKey | rsa.RSAPrivateKey) -> bytes:
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
    )


def signing_request(key: ec.EllipticCurvePrivateKey, user: str, groups: Sequence[str]) -> bytes:
    request = x509.CertificateSigningRequestBuilder().subject_name(_subject(user, groups))
    return request.sign(key, hashes.SHA256()).public_bytes(serialization.Encoding.PEM)


class Authority:
    """A certificate authority."""

    def __init__(self, pair: KeyPair) -> None:
        key, certificate = load_key(pair.key), x509.load_pem_x509_certificate(pair.certificate)
        if certificate.public_key() != key.public_key():
            raise ValueError("the authority's certificate is not that of its key")
        self.pair = pair
        self._key = key
        self._name = certificate.subject

    @classmethod
    def create(cls, name: str, key: ec.EllipticCurvePrivateKey | None = None) -> Self:
        key, subject = key or new_key(), _subject(name, ())
        usage = x509.KeyUsage(True, False, False, False, False, True, True, False, False)  # sign data, certs and CRLs
        builder = (
            _builder(subject, subject, key, 10 * YEAR)
            .add_extension(x509.BasicConstraints(ca=True, path_length=None), critical=True)
            .add_extension(usage, critical=True)
            .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
        )
        return cls(_sign(builder, key, key))

    def issue(self, user: str, groups: Sequence[str] = (), *, hosts: Sequence[str] = ()) -> KeyPair:
        """A client certificate, or a serving one when `hosts` names its addresses and DNS names."""
        key = new_key()
        purpose = ExtendedKeyUsageOID.SERVER_AUTH if hosts else ExtendedKeyUsageOID.CLIENT_AUTH
        builder = (
            _builder(_subject(user, groups), self._name, key, YEAR)
            .add_extension(x509.ExtendedKeyUsage([purpose]), critical=False)
            .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key()), critical=False)
        )
        if hosts:
            builder = builder.add_extension(x509.SubjectAlternativeName(map(_host, hosts)), critical=False)
        return _sign(builder, key, self._key)


def _subject(user: str, groups: Sequence[str]) -> x509.Name:
    # Node names may pass X.509's nominal 64 characters; Go accepts that, so skip the length check.
    common_name = x509.NameAttribute(NameOID.COMMON_NAME, user, _validate=False)
    return x509.Name([*(x509.NameAttribute(NameOID.ORGANIZATION_NAME, group) for group in groups), common_name])


def _host(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        return x509.DNSName(host)


def _builder(
    subject: x509.Name, issuer: x509.Name, key: ec.EllipticCurvePrivateKey, lifetime: timedelta
) -> x509.CertificateBuilder:
    now = datetime.now(UTC)
    return x509.CertificateBuilder(
        issuer, subject, key.public_key(), x509.random_serial_number(), now - timedelta(minutes=5), now + lifetime
    )


def _sign(
    builder: x509.CertificateBuilder, key: ec.EllipticCurvePrivateKey, signer: ec.EllipticCurvePrivateKey
) -> KeyPair:
    return KeyPair(builder.sign(signer, hashes.SHA256()).public_bytes(serialization.Encoding.PEM), key_pem(key))
