from collections import Counter
from collections.abc import Iterator, Sequence

from meadhall.games.obscura_tempora.text.words import A_THING, site_name
from meadhall.games.obscura_tempora.views.view import LandView, MoneySupply, RealmView, ThingSupply
from meadhall.text.phrases import render
from meadhall.text.plurals import counted


def picture_of(view: LandView, names: Sequence[str]) -> str:
    lines = [f"Round {view.round}. The game ends at {view.goal} florins."]
    lines += [_supply("Things", view.things), _supply("Money", view.money)]
    for seat, realm in enumerate(view.realms):
        lines += ["", *_realm(realm, f"{'>' if seat == view.active else ' '} {names[seat]}")]
    if view.owed:
        lines += ["", f"{names[view.active]} still owes {counted(view.owed, 'florin(s)')}."]
    if view.trade is not None:
        terms = view.trade.terms
        offer = f"{render(A_THING[terms.give])} for {render(A_THING[terms.want])}" if terms else "a trade"
        lines += ["", f"{names[view.active]} offers {names[view.trade.partner]} {offer}."]
    return "\n".join(lines)


def _supply(title: str, supply: ThingSupply | MoneySupply) -> str:
    discards = ", ".join(f"{copies} x {card}" for card, copies in sorted(Counter(supply.discards).items()))
    deck = "last deck" if supply.times_run_out else "first deck"
    return f"{title}: {supply.deck_count} in the {deck}; discards: {discards or 'none'}"


def _realm(realm: RealmView, heading: str) -> Iterator[str]:
    wealth = "" if realm.florins is None else f"{counted(realm.florins, 'florin(s)')}, "
    hand = counted(realm.hand_count, "card(s)") if realm.hand is None else ", ".join(realm.hand) or "empty"
    yield f"{heading}: {wealth}income {realm.income}, hand: {hand}"
    for site in realm.sites:
        notes = " ".join(["(new)"] if site.is_new else sorted(site.improvements))
        yield f"    {render(site_name(site.id)):<10}{notes:<18}{_stack(site.money, site.money_count)}".rstrip()
    if realm.unplaced_count:
        yield f"    {'to place':<28}{_stack(realm.unplaced, realm.unplaced_count)}"


def _stack(cards: Sequence[int] | None, count: int) -> str:
    return "[?]" * count if cards is None else "".join(f"[{card}]" for card in cards)
