"""The sentence for each power. `count` is its figure on the card, and `times` is that as a multiplier."""

from meadhall.engine import Phrase, say, say_count
from meadhall.games.through_the_ages.model.effects import Power

POWERS: dict[Power, Phrase] = {
    "building_discount": say("An urban building costs 1 resource less per level, up to {count} less."),
    "stages_at_once": say_count(
        "One action builds up to {count} wonder stage.", "One action builds up to {count} wonder stages."
    ),
    "extra_face": say("Every other building or card that gives happy faces gives {count} more."),
    "double_faces": say("Your happy faces count twice."),
    "double_best_mine": say("One worker in your best mine produces two tokens."),
    "labs_produce": say("Labs also produce and store resources: a token there is worth the lab's level."),
    "cheaper_after_new_leader": say_count(
        "Taking this card costs {count} civil action less in a turn when you replaced a leader.",
        "Taking this card costs {count} civil actions less in a turn when you replaced a leader.",
    ),
    "no_wonder_surcharge": say("Completed wonders do not make the next one dearer to take."),
    "rival_surcharge": say_count(
        "Rivals pay {count} resource more to build or upgrade a lab or library.",
        "Rivals pay {count} resources more to build or upgrade a lab or library.",
    ),
    "parting_face": say_count(
        "When you replace this leader, you may forgo the refunded action to give a completed wonder {count} happy "
        "face for good.",
        "When you replace this leader, you may forgo the refunded action to give a completed wonder {count} happy "
        "faces for good.",
    ),
    "military_revolution": say("Your revolutions take all military actions instead of all civil actions."),
    "second_politics": say("Once a game, take a second political action right after the first."),
    "foresight": say("You see the next event at the start of your politics."),
    "infantry_as_cavalry": say("Infantry may stand in for cavalry in armies."),
    "no_tactic": say("Your tactic gives no bonus."),
    "cavalry_sacrifice": say("A sacrificed cavalry unit counts {count} more."),
    "colonise_by_discards": say_count(
        "When colonising, discard up to {count} other military card for 1 force.",
        "When colonising, discard up to {count} other military cards for 1 force each.",
    ),
    "better_colonisation_cards": say("When colonising, each bonus card counts {count} more."),
    "pacifist": say("You cannot play aggressions or declare wars."),
    "attack_cost_factor": say("Aggressions and wars against you take {times} the military actions."),
    "defence_factor": say("Each bonus card that you defend with counts {times}."),
    "no_attack": say("The parties cannot attack each other."),
    "ends_on_attack": say("The pact ends when one party attacks the other."),
    "attack_bonus": say("A party that attacks the other has {count} more strength."),
    "no_war_on_you": say("Nobody can declare war on this side."),
    "shared_research": say_count(
        "A party develops technologies for {count} science less, and the other must pay 1 science for each.",
        "A party develops technologies for {count} science less, and the other must pay 1 science for each.",
    ),
}
