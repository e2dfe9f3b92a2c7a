"""Decides what text of an audit log may go into a profile, and notes what does."""

import re
from collections.abc import Callable

from hollownode.kube.request_paths import is_custom
from hollownode.learn.agents.naming import STAND_INS
from hollownode.learn.agents.sample import RequestShape
from hollownode.learn.agents.selectors import rewrite_selector, spans
from hollownode.learn.agents.spool import Account, Spool
from hollownode.learn.privacy import Anonymiser
from hollownode.profile.templates import escape

_PLACEHOLDER = re.compile(r"(?<!\$)(\$\{(?:name|(?:self|pod)\.\w+)\})")
_SECRET = re.compile(
    r"[0-9]{1,3}([-._][0-9]{1,3}){3}|(?<![\w:])[0-9a-fA-F]{0,4}(:[0-9a-fA-F]{0,4}){2,7}(?![\w:])"  # addresses
    r"|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{16,}|[0-9]{9,}|eyJ[\w.-]{16,}"  # ids and tokens
)
_NAMING_FIELD = re.compile(r"name$|uid$|ip$", re.IGNORECASE)
_PUBLIC_NAMES = frozenset(
    {"kubernetes", "default", "kube-system", "kube-public", "kube-root-ca.crt", "extension-apiserver-authentication"}
)


class LogScrubber:
    def __init__(self, spool: Spool, anonymiser: Anonymiser) -> None:
        self._spool, self._anonymiser = spool, anonymiser

    def account(self, account: Account) -> None:
        self._note("namespaces", account.namespace)
        self._note("ServiceAccounts", account.name)

    def shape(self, shape: RequestShape, is_written: bool) -> RequestShape:
        if not shape.resource.startswith("/") and is_custom(shape.resource):
            self._note("custom resources", shape.resource)
        return shape._replace(
            namespace=self._note("namespaces", _literally(shape.namespace, self._without_hosts)),
            name=self._name(shape.name, may_keep=not is_written),
            field_selector=self._selector(shape.field_selector, fields=True),
            label_selector=self._selector(shape.label_selector, fields=False),
        )

    def user_agent(self, template: str, account: Account) -> str:
        def safe(text: str) -> str:
            text = re.sub(r"[^ -~]", "?", text)
            return self._anonymiser.user_agent(self._without_hosts(text), f"{account.namespace} {account.name}")

        kept = self._anonymiser.chosen(template) and template.isascii() and template.isprintable()
        return self._note("user agents", (template if kept else _literally(template, safe)).strip())

    def _name(self, template: str, may_keep: bool = True) -> str:
        """An object that the agent writes never gets a real one's name, even a public one."""
        if template in ("", *STAND_INS):
            return template
        if (template in _PUBLIC_NAMES or self._anonymiser.chosen(template)) and (may_keep or "${" in template):
            return self._note("names", template)
        return _literally(template, self._anonymiser.look_alike)

    def _selector(self, selector: str, fields: bool) -> str:
        def value(key: str, template: str) -> str:
            if self._anonymiser.chosen(key) or template in STAND_INS:
                return template
            if fields and _NAMING_FIELD.search(key):
                return self._name(template)
            return _literally(template, self._without_hosts)

        safe = rewrite_selector(selector, value, lambda key: _literally(key, self._without_hosts))
        return self._note("selectors", safe)

    def _without_hosts(self, text: str) -> str:
        """Replace addresses, ids, and the name of any node or pod in the log."""
        if self._anonymiser.chosen(text):
            return text
        # A node's name may be given without its domain.
        query = """SELECT 1 FROM nodes WHERE name = ?1 OR name BETWEEN ?1 || '.' AND ?1 || '.~'
            UNION ALL SELECT 1 FROM pods WHERE name = ?1 LIMIT 1"""
        for start, end in list(spans(text)):
            if self._spool.one(query, part := text[start:end]):
                text = text.replace(part, self._anonymiser.look_alike(part))
        return _SECRET.sub(lambda match: self._anonymiser.look_alike(match[0]), text)

    def _note(self, heading: str, text: str) -> str:
        if text and not _PLACEHOLDER.fullmatch(text):
            self._anonymiser.kept[heading].add(text)
        return text


def _literally(template: str, change: Callable[[str], str]) -> str:
    """Change the text between a template's placeholders."""
    parts = _PLACEHOLDER.split(template)
    return "".join(part if at % 2 else escape(change(part.replace("$${", "${"))) for at, part in enumerate(parts))
