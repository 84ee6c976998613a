"""What code reads in a message before any model does."""
