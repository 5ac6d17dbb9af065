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
_STEPS = {
    "reinforcing": say("Reinforcements"),
    "paying": say("Paying"),
    "offering_trade": say("Offering a trade"),
    "answering_trade": say("Answering a trade"),
    "attacking": say("Attacking"),
    "defending": say("Defending"),
    "placing_loot": say("Hiding loot"),
    "placing_income": say("Placing income"),
    "building": say("Building"),
}
_ACTIONS = {
    "buy": say("Buy things"),
    "pay": say("Pay"),
    "open_trade": say("Open a trade"),
    "offer_trade": say("Offer a trade"),
    "cancel_trade": say("Call the trade off"),
    "accept_trade": say("Accept the trade"),
    "decline_trade": say("Decline the trade"),
    "end_reinforcements": say("Go on to attacks"),
    "attack": say("Attack"),
    "defend": say("Defend"),
    "give_way": say("Do not defend"),
    "end_attacks": say("Go on to income"),
    "place_money": say("Place a money card"),
    "place_rest": say("Place all the rest"),
    "found": say("Found a site"),
    "improve": say("Improve a site"),
    "end_turn": say("End the turn"),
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
    steps=_STEPS,
    actions=_ACTIONS,
)
