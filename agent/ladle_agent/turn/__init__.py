"""One turn of a conversation. Start reading at `chat.py`."""
