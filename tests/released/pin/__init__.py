"""Makes a release's folder by running that release: see tests/README.md."""
