"""The stored cookbook."""
