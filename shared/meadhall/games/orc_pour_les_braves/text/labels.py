"""Words for the options, reasons, sides and picks."""

from meadhall.engine import Labels, capitalised, say
from meadhall.games.orc_pour_les_braves.model.components import Components
from meadhall.games.orc_pour_les_braves.text.words import card_name

_STEPS = {
    "getting_ready": say("Getting ready"),
    "dealing_live": say("The live deal"),
    "planning": say("Planning"),
    "naming_champion": say("Naming the champion"),
    "spying": say("Spying"),
    "naming_people": say("Naming who fights"),
    "hiring": say("Adding mercenaries"),
    "raiding": say("Sending commandos"),
}
_ACTIONS = {
    "ready": say("Ready for the deal"),
    "recruit": say("Recruit a pile"),
    "desert": say("Play a desertion"),
    "plan_recruitments": say("Plan recruitments"),
    "plan_desertions": say("Plan desertions"),
    "name_champion": say("Name the champion"),
    "demand": say("Use a spy"),
    "name_people": say("Name who fights"),
    "hire": say("Add mercenaries"),
    "raid": say("Send a commando"),
    "pass": say("Pass"),
}


def labels_of(components: Components) -> Labels:
    cards = {kind: capitalised(card_name(kind)) for kind in components.kinds}
    return Labels(
        options={"pace": say("Pace"), "deal_ms": say("Time between cards")},
        choices={"pace": {"live": say("Live"), "turns": say("Turns"), "null": say("To suit the clock")}},
        reasons={"score_reached": say("A score passed the mark."), "rounds_over": say("The last round is over.")},
        sides={
            "first": say("First wizard"),
            "second": say("Second wizard"),
            "third": say("Third wizard"),
            "fourth": say("Fourth wizard"),
            "fifth": say("Fifth wizard"),
            "sixth": say("Sixth wizard"),
            "seventh": say("Seventh wizard"),
        },
        picks={"cancelled": cards, "taken": cards, "won_with": cards},
        steps=_STEPS,
        actions=_ACTIONS,
    )
