"""What the agent keeps in SQL."""
