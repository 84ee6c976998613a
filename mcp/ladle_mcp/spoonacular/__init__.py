"""Spoonacular's recipes. Its terms forbid keeping them, so nothing here stores or caches one."""
