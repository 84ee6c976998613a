"""The service that knows model providers, and nothing of food."""
