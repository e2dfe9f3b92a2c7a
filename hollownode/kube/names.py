"""Kubernetes' rules for names and labels, and the ways to make any text obey them."""

import re

ZONE_LABEL = "topology.kubernetes.io/zone"
# Each pair has the present spelling and then the old one.
ZONE_LABELS = (ZONE_LABEL, "failure-domain.beta.kubernetes.io/zone")
REGION_LABELS = ("topology.kubernetes.io/region", "failure-domain.beta.kubernetes.io/region")
TYPE_LABELS = ("node.kubernetes.io/instance-type", "beta.kubernetes.io/instance-type")
ARCH_LABELS = ("kubernetes.io/arch", "beta.kubernetes.io/arch")
OS_LABELS = ("kubernetes.io/os", "beta.kubernetes.io/os")
HOSTNAME_LABEL = "kubernetes.io/hostname"
MAX_LABEL = 63
_NAME = r"[A-Za-z0-9](?:[-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"
_DNS_LABEL = r"[a-z0-9](?:[-a-z0-9]*[a-z0-9])?"
DNS_LABEL = re.compile(rf"(?=.{{1,63}}$){_DNS_LABEL}")
DNS_NAME = re.compile(rf"(?=.{{1,253}}$){_DNS_LABEL}(?:\.{_DNS_LABEL})*")
LABEL_VALUE = re.compile(f"(?:{_NAME})?")
LABEL_VALUE_RULE = "at most 63 letters, digits, '-', '_' or '.', with a letter or digit at each end"
DNS_LABEL_RULE = "at most 63 lower-case letters, digits or '-', with a letter or digit at each end"


def is_label_key(text: str) -> bool:
    prefix, slash, name = text.rpartition("/")
    return bool(re.fullmatch(_NAME, name) and (not slash or DNS_NAME.fullmatch(prefix)))


def dashed_name(text: str, limit: int, *, keep_end: bool = False) -> str:
    """A DNS label made of the text's words, such as `var-log` for `/var/log`. It is empty if there are none."""
    name = re.sub("[^a-z0-9]+", "-", text.lower())
    return (name[-limit:] if keep_end else name[:limit]).strip("-")


def cut_to_label(text: str) -> str:
    """As much of the text as fits in a label's value."""
    return text[:MAX_LABEL].rstrip("-_.")


def masked_name(text: str) -> str:
    """The text if it is a DNS name. Otherwise an x replaces each character that may be at fault."""
    return text if DNS_NAME.fullmatch(text) else _masked(text.lower())


def masked_label_value(text: str) -> str:
    return text if LABEL_VALUE.fullmatch(text) else _masked(text)


def masked_label_key(text: str) -> str:
    prefix, slash, name = text.rpartition("/")
    return (slash and (masked_name(prefix) or "x") + slash) + (masked_label_value(name) or "x")


def _masked(text: str) -> str:
    return re.sub("[^A-Za-z0-9]", "x", text[:MAX_LABEL])
