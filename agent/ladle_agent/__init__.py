"""The service that knows people: turns, policy, profiles, memory and the week."""
