"""A kubeconfig's clusters, users and contexts, with the fields of client-go 1.34's `clientcmd/api/v1`."""

import base64
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from hollownode.errors import InputError

_EXPECTED = {
    "string_type": "must be text; put it in quotes",
    "list_type": "must be a list",
    "dict_type": "must be a map",
    "model_type": "must be a map",
    "missing": "is missing",
}


def _decoded(value: Any) -> bytes:
    try:
        return base64.b64decode(value)
    except (TypeError, ValueError):
        raise ValueError("is not base64; copy it again") from None


def _one_line(value: str) -> str:
    if any(character < " " or character == "\x7f" for character in value):
        raise ValueError("has a line break or a control character in it")
    return value


def _beside_kubeconfig(value: str, info: ValidationInfo) -> str:
    assert info.context
    return str(info.context["folder"] / _one_line(value))


Text = Annotated[str, BeforeValidator(lambda value: str(value) if isinstance(value, int | float) else value)]
HeaderText = Annotated[Text, AfterValidator(_one_line)]
Base64 = Annotated[bytes, BeforeValidator(_decoded)]
FileName = Annotated[str, AfterValidator(_beside_kubeconfig)]
Switch = Annotated[bool, BeforeValidator(lambda value: value is True)]  # the string "false" must not count as true


class Entry(BaseModel):
    """As in Go, an empty field is the same as none, and an unknown one is ignored."""

    model_config = ConfigDict(frozen=True, alias_generator=lambda name: name.replace("_", "-"), defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_empty_fields(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        return {key: value for key, value in values.items() if value not in (None, "", [], {})}

    @classmethod
    def read(cls, values: Any, title: str, file: Path) -> Self:
        try:
            return cls.model_validate(values, context={"folder": file.absolute().parent})
        except ValidationError as error:
            # Pydantic's own message is not used, because it quotes the values.
            first = error.errors()[0]
            problem = _EXPECTED.get(first["type"]) or first["msg"].removeprefix("Value error, ").removeprefix("Input ")
            field = f"{'.'.join(map(str, first['loc']))} of " if first["loc"] else ""
            raise InputError(f"{field}{title} in the kubeconfig {file} {problem}") from None

    def __repr_args__(self) -> list[tuple[str, Any]]:
        return []  # the fields hold credentials


class ContextEntry(Entry):
    """A context. Its namespace is ignored, because each of our requests names its own."""

    cluster: Text
    user: Text = ""


class ExtensionEntry(Entry):
    name: Text = ""
    extension: Any = None


class ClusterEntry(Entry):
    server: str
    tls_server_name: HeaderText = ""
    insecure_skip_tls_verify: Switch = False
    certificate_authority: FileName = ""
    certificate_authority_data: Base64 = b""
    proxy_url: str = ""
    disable_compression: Switch = False
    extensions: list[ExtensionEntry] = []

    def extension(self, name: str) -> Any:
        return next((one.extension for one in self.extensions if one.name == name), None)


class VariableEntry(Entry):
    name: str
    value: str = ""


class ExecEntry(Entry):
    command: str
    args: list[str] = []
    env: list[VariableEntry] = []
    api_version: str = Field(alias="apiVersion")
    install_hint: Text = Field("", alias="installHint")
    provide_cluster_info: bool = Field(False, alias="provideClusterInfo")
    interactive_mode: Literal["Never", "IfAvailable", "Always"] = Field("IfAvailable", alias="interactiveMode")


class OidcEntry(Entry):
    idp_issuer_url: str = ""
    idp_certificate_authority: str = ""
    idp_certificate_authority_data: Base64 = b""
    client_id: Text = ""
    client_secret: Text = ""
    id_token: Text = ""
    refresh_token: Text = ""


class ProviderEntry(Entry):
    name: HeaderText = ""
    config: OidcEntry = OidcEntry.model_construct()


class UserEntry(Entry):
    client_certificate: FileName = ""
    client_certificate_data: Base64 = b""
    client_key: FileName = ""
    client_key_data: Base64 = b""
    token: Text = ""
    token_file: FileName = Field("", alias="tokenFile")
    username: Text = ""
    password: Text = ""
    as_user: HeaderText = Field("", alias="as")
    as_uid: HeaderText = ""
    as_groups: list[HeaderText] = []
    as_user_extra: dict[Text, list[HeaderText] | None] = {}
    auth_provider: ProviderEntry | None = None
    exec: ExecEntry | None = None

    @model_validator(mode="after")
    def _impersonates_someone(self) -> Self:
        for name in ("as_uid", "as_groups", "as_user_extra"):
            if getattr(self, name) and not self.as_user:
                raise ValueError(f"has {name.replace('_', '-')} but no `as`; name the user to impersonate")
        return self
