"""The chat model that needs no key: rules and embeddings, on the same graph and tools."""

from ladle_agent.planner.model import Planner
from ladle_agent.planner.reader import Reader

__all__ = ["Planner", "Reader"]
