"""Names that come from the operator's own login. They are public, so none may give an e-mail address away."""

import re
import unicodedata
from collections.abc import Mapping

from meadhall.players.directory import Identity
from meadhall.streams import keys
from meadhall_matchmaking.accounts import identities, names
from meadhall_matchmaking.storage.lobby import Transaction

_ADDRESS = re.compile(r"(?<![^\s@<(|:])([^\s@<(|:]+)@[^\s@.]+\.[^\s@]")
_CUT_ADDRESS = re.compile(r"\S@\S*$")


def name_in(claims: Mapping[str, object], claim: str) -> str:
    claimed = claims.get(claim)
    if not isinstance(claimed, str) or _ADDRESS.search(_plain(claimed)):
        return names.NAMELESS
    local_parts = {part for text in claims.values() if isinstance(text, str) for part in _ADDRESS.findall(_plain(text))}
    # Auth0's `nickname` may lack the address's `+tag`.
    is_local_part = _plain(claimed) in local_parts | {part.partition("+")[0] for part in local_parts}
    return names.NAMELESS if is_local_part or claimed == claims.get("email") else names.made_fit(claimed)


def hide_address(tx: Transaction, player: str) -> None:
    """For a player whom an earlier release named after the claim, whatever it held."""
    identity = tx.get(keys.identity(player), Identity)
    if identity is not None:
        was_cut = len(identity.name) == names.LONGEST and _CUT_ADDRESS.search(identity.name)
        if was_cut or _ADDRESS.search(_plain(identity.name)):
            _unname(tx, identity)


def hide_claimed(tx: Transaction, identity: Identity, claims: Mapping[str, object], claim: str) -> None:
    """Only with the claims at hand can a name be known for the local part of an address."""
    if identity.name == names.made_fit(claims.get(claim)) != name_in(claims, claim):
        _unname(tx, identity)
    else:
        hide_address(tx, identity.id)


def _unname(tx: Transaction, identity: Identity) -> None:
    account = identities.account_of(tx, identity.id)
    if account.subject is not None and not account.chose_name:
        identities.revise(tx, identity, name=names.NAMELESS)


def _plain(text: str) -> str:
    shown = "".join(letter for letter in text if not names.is_control(letter))
    return unicodedata.normalize("NFKC", shown).casefold().strip()
