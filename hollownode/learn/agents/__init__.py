"""Learns agents from an apiserver's audit log. docs/learn-agents.md is the manual."""

from hollownode.learn.agents.section import LearnedAgents, learn_agents

__all__ = ["LearnedAgents", "learn_agents"]
