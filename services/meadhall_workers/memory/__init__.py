"""Keeps Redis from filling up. Every `timers` worker does this; it does no harm if several do."""
