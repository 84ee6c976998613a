"""`ladle serve`: every service as its own process, started, watched and stopped together."""
