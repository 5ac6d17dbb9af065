"""Words for the option, the reason, the sides and the picks."""

from meadhall.engine import Labels, capitalised, say, say_in
from meadhall.games.walhalla.model.components import LAYOUTS
from meadhall.games.walhalla.text.words import CARD_TITLES, FJORD_WORDS

_LAYOUTS = {f"{a},{b},{c}": say("{a}, {b} and {c} tiles", a=a, b=b, c=c) for a, b, c in LAYOUTS}
_STEPS = {
    "trading": say("Trading"),
    "inviting": say("Invitation"),
    "boarding": say("Boarding"),
    "docking": say("Docking"),
    "landing": say("Landing"),
    "attacking": say("Attacking"),
    "defending": say("Defending"),
    "scoring": say("Scoring"),
}
_ACTIONS = {
    "trade": say("Trade cards for a Viking"),
    "draw_ship": say("Draw a longship"),
    "join": say("Join the crew"),
    "decline": say("Stay at home"),
    "board": say("Board the longship"),
    "dock": say("Dock"),
    "land": say("Go ashore"),
    "attack": say("Attack"),
    "hold": say("Hold the space"),
    "yield": say("Yield the space"),
    "play_cards": say("Play cards"),
}


LABELS = Labels(
    options={"strips": say("Strips")},
    choices={"strips": {**_LAYOUTS, "random": say_in("strips", "Random")}},
    reasons={"final_scoring": say("The last invasion has been scored.")},
    sides={
        "first": say_in("turn order", "First"),
        "second": say_in("turn order", "Second"),
        "third": say_in("turn order", "Third"),
        "fourth": say_in("turn order", "Fourth"),
    },
    picks={
        "cards_played": {str(card): title for card, title in CARD_TITLES.items()},
        "first_fjord": {fjord: capitalised(where) for fjord, where in FJORD_WORDS.items()},
    },
    steps=_STEPS,
    actions=_ACTIONS,
)
