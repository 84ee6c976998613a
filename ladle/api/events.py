"""The server-sent events of `POST /chat/stream`: each name and the model of its data."""

from collections.abc import Mapping
from types import MappingProxyType

from ladle.api.cards import Card
from ladle.api.chat import ChatReply, OnHand, Status, Text, UiAction, Usage, Withdrawn
from ladle.api.errors import ErrorReply

Event = Status | OnHand | Card | Withdrawn | Text | UiAction | ErrorReply | Usage | ChatReply

EVENT_MODELS: Mapping[str, type[Event]] = MappingProxyType(
    {
        "status": Status,
        "ingredients": OnHand,
        "recipe-card": Card,
        "recipe-withdrawn": Withdrawn,
        "text": Text,
        "ui-action": UiAction,
        "error": ErrorReply,
        "usage": Usage,
        "completion": ChatReply,
    }
)


def event_name(event: Event) -> str:
    return next(name for name, model in EVENT_MODELS.items() if isinstance(event, model))
