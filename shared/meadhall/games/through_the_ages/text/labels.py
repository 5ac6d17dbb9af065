"""Words for the identifiers that the game uses outside its matches."""

from meadhall.engine import Labels, say
from meadhall.games.through_the_ages.model.components import Components
from meadhall.games.through_the_ages.text.names import card_name

_PICKS = {"leaders": "leader", "wonders": "wonder", "governments": "government", "tactics": "tactic"}


def labels_of(components: Components) -> Labels:
    cards = [card for edition in components.editions.values() for card in edition.cards.values()]
    return Labels(
        options={"edition": say("Edition")},
        choices={"edition": {"1": say("First edition (2006)"), "2": say("Second edition (2015)")}},
        reasons={"final_scoring": say("The last round is over, and the final events are scored.")},
        sides={
            "first": say("First to play"),
            "second": say("Second to play"),
            "third": say("Third to play"),
            "fourth": say("Fourth to play"),
        },
        picks={
            figure: {card.name: card_name(card) for card in cards if card.kind == kind}
            for figure, kind in _PICKS.items()
        },
    )
