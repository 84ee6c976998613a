"""Benchmarks. Each module has `run() -> dict`."""
