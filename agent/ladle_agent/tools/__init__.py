"""The tools that a chat model may call."""
