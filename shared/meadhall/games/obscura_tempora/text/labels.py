"""Words for the options, reasons, sides and picks."""

from meadhall.engine import Labels, say, say_in

_BUILDINGS = {
    "town": say("Town"),
    "abbey": say("Abbey"),
    "port": say("Port"),
    "market": say("Market"),
    "wall": say("Wall"),
}
_WEAPONS = {
    "catapult": say("Catapult"),
    "saracens": say_in("the card's title", "Saracens"),
    "militia": say("Militia"),
    "bishop": say("Bishop"),
}
LABELS = Labels(
    options={"opening_hand": say("Opening hand")},
    choices={"opening_hand": {"0": say("No cards"), "3": say("Three cards")}},
    reasons={
        "goal_reached": say("A fortune reached the goal."),
        "money_ran_out": say("The money ran out for the second time."),
        "things_ran_out": say("The things ran out for the second time."),
    },
    sides={
        "first": say("First player"),
        "second": say("Second player"),
        "third": say("Third player"),
        "fourth": say("Fourth player"),
        "fifth": say("Fifth player"),
        "sixth": say("Sixth player"),
    },
    picks={"cards_played": _BUILDINGS | _WEAPONS, "first_building": _BUILDINGS},
)
