"""Words for the option, the reasons and the sides. The picks are squares, which need none."""

from meadhall.engine import Labels, say

LABELS = Labels(
    options={"map": say("Map")},
    choices={"map": {"town": say("Town")}},
    reasons={
        "king_escaped": say("The king reached his castle."),
        "king_killed": say("The king fell to the assassins."),
        "assassins_removed": say("No assassin was left."),
        "rounds_over": say("The last card ran out with the king still in the town."),
    },
    sides={"king": say("King"), "assassins": say("Assassins")},
)
