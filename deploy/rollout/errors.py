class Refusal(Exception):
    """Its text is the one line that the operator gets."""
