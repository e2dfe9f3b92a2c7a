"""Changing two tokens in a kubeconfig's text. Its comments, order, unknown fields and encoding stay as they are."""

import copy
import json
import re
from typing import Any

import yaml

from hollownode.client.kubeconfig.parsing import KubeconfigFile, named_items, parse
from hollownode.errors import InputError


def with_tokens(file: KubeconfigFile, user: str, id_token: str, refresh_token: str) -> bytes:
    """The file's bytes with the user's tokens replaced. Raises ValueError if any other value would change too."""
    tokens, expected = {"id-token": id_token, "refresh-token": refresh_token}, copy.deepcopy(file.values)
    index = [name for name, _ in named_items(file, "user")].index(user)
    try:
        node: Any = file.root
        config: Any = expected
        for step in ("users", index, "user", "auth-provider", "config"):
            node, config = node.value[step] if isinstance(step, int) else _pairs(node)[step][1], config[step]
        config.update(tokens)
        encoding = json.detect_encoding(file.data)
        data = _edited(file.data.decode(encoding), node, tokens).encode(encoding)
        if parse(data, file.path).values == expected:
            return data
    except (InputError, LookupError, TypeError):
        pass
    raise ValueError("other entries share its tokens through YAML aliases")


def _edited(text: str, config: yaml.MappingNode, tokens: dict[str, str]) -> str:
    pairs, edits = _pairs(config), []
    for name, token in tokens.items():
        if name in pairs:
            start, end = pairs[name][1].start_mark.index, pairs[name][1].end_mark.index
            old = text[start:end]
            # A `>-` scalar ends with its line break, and an empty one starts right after its colon.
            before = " " if not old else "".join(re.findall(r"^&\S+\s+", old))
            edits.append((start, end, before + json.dumps(token) + old[len(old.rstrip()) :]))
        else:
            mark, newline = pairs["refresh-token"][0].start_mark, "\r\n" if "\r\n" in text else "\n"
            separator = ", " if config.flow_style else newline + " " * mark.column
            edits.append((mark.index, mark.index, f'"{name}": {json.dumps(token)}{separator}'))
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _pairs(node: yaml.MappingNode) -> dict[str, tuple[Any, Any]]:
    return {key.value: (key, value) for key, value in node.value}
