"""Turns published weights into ONNX files. Runs as its own process, which takes its memory away."""
