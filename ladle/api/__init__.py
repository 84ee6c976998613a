"""The models that cross between Ladle's services and its clients."""
