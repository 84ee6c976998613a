"""What Ladle's services share."""
