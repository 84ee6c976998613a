"""Foods read from photos, by the configured provider or by models on this machine."""

from ladle_mcp.vision.service import Vision

__all__ = ["Vision"]
