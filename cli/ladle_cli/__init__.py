"""The ladle command."""
