"""The codes that let somebody into a private table or tournament."""

import secrets

CODE_LENGTH = 10
_LETTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))


def plain_code(typed: str) -> str:
    return "".join(typed.upper().replace("-", "").split())


def is_code(typed: str | None, real: str | None) -> bool:
    return bool(typed and real and secrets.compare_digest(plain_code(typed).encode(), real.encode()))
