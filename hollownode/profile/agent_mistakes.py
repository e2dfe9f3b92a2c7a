"""What can be wrong with an agent that the schema alone cannot find."""

from collections.abc import Iterator

from hollownode.profile.agents import POD_TRIGGERS, AgentSpec
from hollownode.profile.built_in import built_in_agents
from hollownode.profile.document import KeyPath
from hollownode.profile.mistakes import Mistake, given_values, suggest
from hollownode.profile.schema import Profile
from hollownode.profile.templates import AGENT_COLLECTIONS, parse_template, placeholders


def agent_mistakes(profile: Profile) -> list[Mistake]:
    """Call it once the profile's placeholders are known to be well formed."""
    return [
        (("agents", name, *path), text)
        for name, agent in profile.agents.items()
        for path, text in (*_of_the_whole(name, agent, profile), *_of_placeholders(agent))
    ]


def _of_the_whole(name: str, agent: AgentSpec, profile: Profile) -> Iterator[Mistake]:
    known = built_in_agents()
    if agent.extends is not None and agent.extends not in known:
        yield ("extends",), f"no built-in agent is named {agent.extends!r}. {suggest(agent.extends, known)}"
    elif not agent.watches and not agent.requests and not agent.extends:
        yield (), f"give `watches` or `requests`, or use the name of a built-in agent. {suggest(name, known)}"
    elif agent.match is None and agent.daemon_set is None and name not in profile.daemon_sets:
        hint = f", or `extends: {name}` to change the built-in one" if name in known and not agent.extends else ""
        yield (), f"say which pods it is with `match`, or give it a `daemonSet`{hint}"


def _of_placeholders(agent: AgentSpec) -> Iterator[Mistake]:
    for path, text in given_values(agent, skip={"description", "source"}):
        for placeholder in placeholders(text) if isinstance(text, str) else ():
            name = placeholder.name
            if name.startswith("pod.") and not _is_for_pods(agent, path):
                yield path, f"${{{name}}} needs a request whose `when` is one of: {', '.join(POD_TRIGGERS)}"
            elif name in AGENT_COLLECTIONS and ("body" not in path or path[-1] == text or parse_template(text)[1:]):
                yield path, f"${{{name}}} is not text, so it can only be a whole value in a `body`"


def _is_for_pods(agent: AgentSpec, path: KeyPath) -> bool:
    return path[0] == "requests" and agent.requests[int(path[1])].when in POD_TRIGGERS
