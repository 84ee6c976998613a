"""The chat page."""

from ladle_app.pages.chat.page import show

__all__ = ["show"]
