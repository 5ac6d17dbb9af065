"""The names of cards, and of the other causes that an event can give."""

from collections.abc import Iterable

from meadhall.engine import Phrase, say_count, say_in, term
from meadhall.games.through_the_ages.model.cards import Card
from meadhall.games.through_the_ages.model.components import Components
from meadhall.games.through_the_ages.model.kinds import AGE_NAMES

_REASONS = {
    "attack": say_in("cause", "attack"),
    "cancelled": say_in("cause", "cancelled"),
    "change_of_leader": say_in("cause", "change of leader"),
    "consumption": say_in("cause", "consumption"),
    "corruption": say_in("cause", "corruption"),
    "end_of_the_age": say_in("cause", "end of the age"),
    "end_of_turn": say_in("cause", "end of turn"),
    "famine": say_in("cause", "famine"),
    "hand_limit": say_in("cause", "hand limit"),
    "preparation": say_in("cause", "preparing an event"),
    "production": say_in("cause", "production"),
    # Translators: The culture and science that a civilisation scores at the end of each turn.
    "ratings": say_in("cause", "rates per turn"),
    "resignation": say_in("cause", "resignation"),
    # Translators: A leader leaves the game to use their ability.
    "retirement": say_in("cause", "retirement"),
    "unrest": say_in("cause", "unrest"),
    "waste": say_in("cause", "waste"),
    "culture": say_in("option of an ability", "culture"),
    "military": say_in("option of an ability", "military"),
}
_BACKS = say_count("{count} military card of age {age}", "{count} military cards of age {age}")


def card_name(card: Card) -> Phrase:
    """A name that no catalogue has stays as it is typed."""
    return term(card.name, "card")


def name_of(components: Components, card_or_reason: str) -> Phrase | str:
    if card := components.any_edition.get(card_or_reason):
        return term(card.name, "card")
    return _REASONS.get(card_or_reason) or card_or_reason.replace("_", " ")


def names_of(components: Components, cards: Iterable[str]) -> list[Phrase | str]:
    return [name_of(components, card) for card in cards]


def card_backs(ages: tuple[int, ...]) -> list[Phrase]:
    return [_BACKS.filled(count=ages.count(age), age=AGE_NAMES[age]) for age in sorted(set(ages))]
