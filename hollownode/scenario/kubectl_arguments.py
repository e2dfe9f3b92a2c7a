"""What a scenario may ask of kubectl: anything about the cluster that it is played on, and nothing else."""

import re
import shlex
from itertools import takewhile

_VERBS = """
    annotate api-resources api-versions apply auth autoscale certificate cordon create delete describe drain events exec
    expose get label logs patch replace rollout run scale set taint top uncordon version wait
"""
VERBS = _VERBS.split()
"""Any other word would be a plugin, which is any program, or would edit or expose this machine's files."""
_OPERATOR = re.compile(r"\|\|?|&&?|;|[0-9]?>>?(&[0-9])?|<")
_ELSEWHERE = re.compile(
    r"(?s)-[AiqRtw]*s.*|--(kubeconfig|kuberc|context|cluster|server|insecure.skip.tls.verify)(=.*)?"
)


def kubectl_arguments(command: object) -> list[str]:
    if isinstance(command, str):
        try:
            words = shlex.split(command)
        except ValueError:
            raise ValueError("a quote is not closed, or the text ends in a backslash") from None
    elif isinstance(command, list) and all(isinstance(word, str) for word in command):
        words = command
    else:
        raise ValueError("should be kubectl's arguments, as text or as a list; quote text that has `: ` in it")
    words = words[1:] if words[:1] == ["kubectl"] else words
    # kubectl takes the namespace on either side of its verb.
    leading = 2 if words[:1] in (["-n"], ["--namespace"]) else int(bool(words) and words[0].startswith("--namespace="))
    words = [*words[leading : leading + 1], *words[:leading], *words[leading + 1 :]]
    if not words or words[0] not in VERBS:
        raise ValueError(f"should start with one of kubectl's own commands: {', '.join(VERBS)}")
    if any("\0" in word for word in words):
        raise ValueError("an argument cannot hold a NUL character")
    for word in takewhile(lambda word: word != "--", words):
        if _OPERATOR.fullmatch(word):
            raise ValueError(f"no shell reads a step, so {word} has no meaning; write a step for each command")
        if _ELSEWHERE.fullmatch(word):
            flag = word.partition("=")[0] if word.startswith("--") else "-s"
            raise ValueError(f"leave out {flag}: a step goes to the cluster that the scenario is played on")
    return words
