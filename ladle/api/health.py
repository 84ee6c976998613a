"""How a service and its parts are doing."""

from typing import Literal

from pydantic import BaseModel

PartState = Literal["ok", "loading", "down"]


class Health(BaseModel):
    status: Literal["ok", "degraded"]
    parts: dict[str, PartState]

    @classmethod
    def of(cls, parts: dict[str, PartState]) -> "Health":
        well = all(state == "ok" for state in parts.values())
        return cls(status="ok" if well else "degraded", parts=parts)
