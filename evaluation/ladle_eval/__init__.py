"""Evaluations, benchmarks and fakes of outside services."""
