"""Chat at tables, in matches and between friends. `storage/chat_log.py` keeps the messages."""
