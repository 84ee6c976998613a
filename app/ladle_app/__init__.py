"""Ladle's pages."""
