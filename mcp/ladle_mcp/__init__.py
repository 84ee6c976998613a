"""The tool server that knows recipes and photos, and nothing of people."""
