"""The English tables from which card texts were built. `text/cards/` has those that the game reads."""

from meadhall.games.through_the_ages.model.kinds import GROUPS


def noun(group: str) -> str:
    """One worker of a kind or group, as players call it."""
    if group in ("infantry", "cavalry", "artillery", "air_force"):
        return f"{group.replace('_', ' ')} unit"
    return "urban building" if group == "urban" else group


# A measure is a rate ("per ..."), a condition that measures 0 or 1 ("if ...") or a quantity ("the ...", "their ...").
BOARD_MEASURES = {
    **{f"{group}_workers": f"per {noun(group)}" for group in GROUPS},
    **{f"{group}_levels": f"per level of each {noun(group)}" for group in GROUPS},
    "temple_faces": "per happy face from temples",
    "theater_faces": "per happy face from theaters",
    "wonder_faces": "per happy face from completed wonders",
    "government_faces": "per happy face from the government",
    "unit_types": "per type of unit fielded",
    "urban_types": "per type of urban building built",
    "first_two_warriors": "per Warriors unit (two at most)",
    "library_theater_pairs": "per pair of one library and one theater",
    "best_lab_or_library": "the level of your best lab or library",
    "best_theater_culture": "the culture of your best theater",
    "best_army": "the bonus of your best army, air force included",
    "colonies": "per colony",
    "first_colony": "if you have a colony",
    "wonders": "per completed wonder",
    "wonder_levels": "per level of each completed wonder",
    "government_level": "per level of the government",
    "special_technologies": "per special technology",
    "special_levels": "per level of each special technology",
    "technology_levels": "per level of each technology card in play",
    "modern_technologies": "per age III technology in play",
    "wars_on_you": "per war declared on you",
}
"""Counts that need no rating, so that a rating may depend on them."""

MEASURES = BOARD_MEASURES | {
    "culture_rate": "their culture rate",
    "science_rate": "their science rate",
    "happiness": "per point of happiness",
    "discontent": "per discontent worker",
    "civil_actions": "per civil action of their total",
    "military_actions": "per military action",
    "stored_food": "their whole store",
    "farm_output": "the food that their farms yield",
    "mine_output": "the resources that their mines yield",
    "food_surplus": "if they produce more food than they consume",
    "weakest_output": "the lowest of their science rate, culture rate, food production and resource production",
    "content_workers_over_ten": "per content worker beyond ten",
    "media_culture": "the culture of your theaters and libraries, with what a leader adds",
    "urban_output": "the culture, science and strength of your urban buildings, with what a leader adds",
    "stronger_rivals": "per stronger rival",
    "more_cultured_rivals": "per rival with more culture points",
    "among_strongest": "if you are one of the two strongest (with two players, the strongest)",
    "science_place": "the prize for their place by science rate ({prizes})",
    "strength_place": "the prize for their place by strength ({prizes})",
    "advantage": "per point of advantage",
}

STATS = {
    "culture": "culture rate",
    "science": "science rate",
    "strength": "strength",
    "happiness": "happiness",
    "food": "food production",
    "resources": "resource production",
    "colonisation": "colonising force",
    "civil_actions": "civil action(s)",
    "military_actions": "military action(s)",
    "urban_limit": "urban building(s) of each type",
    "hand_limit": "to both hand limits",
    "blue_tokens": "blue token(s)",
    "yellow_tokens": "yellow token(s)",
}

POWERS = {
    "building_discount": "An urban building costs 1 resource less per level, up to {n} less.",
    "stages_at_once": "One action builds up to {n} wonder stages.",
    "extra_face": "Every other building or card that gives happy faces gives {n} more.",
    "double_faces": "Your happy faces count twice.",
    "double_best_mine": "One worker in your best mine produces two tokens.",
    "labs_produce": "Labs also produce resources: a token there is worth the lab's level.",
    "cheaper_after_new_leader": "Taking this card costs {n} civil actions less in a turn when you replaced a leader.",
    "no_wonder_surcharge": "Completed wonders do not make the next one dearer to take.",
    "rival_surcharge": "Rivals pay {n} resource(s) more to build or upgrade a lab or library.",
    "parting_face": "When you replace this leader, you may forgo the refunded action to give a completed wonder "
    "{n} happy face for good.",
    "military_revolution": "Your revolutions take all military actions instead of all civil actions.",
    "second_politics": "Once a game, take a second political action right after the first.",
    "foresight": "You see the next event at the start of your politics.",
    "infantry_as_cavalry": "Infantry may stand in for cavalry in armies.",
    "no_tactic": "Your tactic gives no bonus.",
    "cavalry_sacrifice": "A sacrificed cavalry unit counts {n} more.",
    "colonise_by_discards": "When colonising, discard up to {n} other military cards for 1 force each.",
    "better_colonisation_cards": "When colonising, each bonus card counts {n} more.",
    "pacifist": "You cannot play aggressions or declare wars.",
    "attack_cost_factor": "Aggressions and wars against you take {n} times the military actions.",
    "defence_factor": "Each bonus card that you defend with counts {n} times.",
    "no_attack": "The parties cannot attack each other.",
    "ends_on_attack": "The pact ends when one party attacks the other.",
    "attack_bonus": "A party that attacks the other has {n} more strength.",
    "no_war_on_you": "Nobody can declare war on this side.",
    "shared_research": "A party develops technologies for {n} science less, and the other must pay 1 science for each.",
}

# `{s}` ends a verb whose subject is one other player, and `{n:unit}` is the size of the effect.
VERBS = {
    "nothing": "nothing happens",
    "culture": "{gain}{s} {n:culture point(s)}",
    "science": "{gain}{s} {n:science point(s)}",
    "food": "{gain}{s} {n:food}",
    "resources": "{gain}{s} {n:resource(s)}",
    "goods": "{gain}{s} {n:in any mix of food and resources}",
    "food_or_resources": "gain{s} either {n:food} or {n:resource(s)}",
    "population": "{gain}{s} {n:population}",
    "yellow_tokens": "{gain}{s} {n:yellow token(s)}",
    "blue_tokens": "{gain}{s} {n:blue token(s)}",
    "draw": "draw{s} {n:military card(s)}",
    "discard": "discard{s} {n:military card(s)}",
    "civil_actions": "{regain}{s} {n:civil action(s)}{lapse}",
    "lose_next_civil_actions": "start{s} their next turn short of {n:civil action(s)}",
    "pool": "get{s} {n:resource(s)} to spend on units this turn",
    "spare_civil": "get{s} {n:extra civil action(s)} this turn",
    "spare_military": "get{s} {n:extra military action(s)} this turn",
    "unit_science": "pay{s} {n:science} less for one unit technology",
    "food_for_resource": "pay{s} 1 food in place of 1 resource in the next payment",
    "resource_for_food": "pay{s} 1 resource in place of 1 food in the next payment",
    "keeps_hand": "ignore{s} the military hand limit this turn",
    "produce_food": "produce{s} food at once{sources}, without consumption or corruption",
    "produce_resources": "produce{s} resources at once{sources}, without corruption",
    "run_economy": "go{es} through {phases}, scoring no culture or science",
    "free_action": "may, without spending an action, {permits}",
    "take_cards": "may take cards from the row for up to {n:extra civil action(s)}; if they do, they skip their next "
    "politics, and the row is refilled",
    "lose_building": "destroy{s} one of their farms, mines or urban buildings",
    "lose_urban_building": "lose{s} an urban building chosen by {other}",
    "lose_old_leader": "lose{s} their leader in play, unless that leader is of the current age",
    "lose_colony": "give{s} up a colony of their choice",
    "ruin_wonder": "turn{s} one of their completed wonders of age A or I into a ruin, which gives "
    "only +{ruin} culture rate",
    "steal_culture": "take{s} {n:culture point(s)}{pause} from {other}",
    "steal_science": "take{s} {n:science point(s)} from {other}",
    "steal_goods": "take{s} {n:food or resource(s)} from {other}, in a mix of their choice",
    "steal_yellow_tokens": "take{s} {n:yellow token(s)}{pause} from the bank of {other}",
    "steal_technology": "take{s} {n:science point(s)} from {other}, and may take any part of that as special "
    "technologies, at their printed cost",
    "annex": "take{s} a colony of their choice from {other}",
    "eliminate": "remove{s} {other}'s {targets} from the game and score{s} {reward} culture points "
    "per level of that card",
    "raid": "destroy{s} {raid}, and gain{s} half the printed cost in resources, rounded {rounding}",
    "purge": "make{s} {other} lose {n:population}, and score{s} {reward} culture points for each",
}

SELECTORS = {
    "you": "you",
    "rival": "the loser",
    "all": "everyone",
    "active": "the player whose turn it is",
    "strongest": "the strongest",
    "weakest": "the weakest",
    "two_strongest": "each of the two strongest (with two players, the strongest)",
    "two_weakest": "each of the two weakest (with two players, the weakest)",
    "happiest": "each player with the most happiness",
    "most_cultured": "the player with the most culture",
    "least_cultured": "the player with the least culture",
    "all_but_least_cultured": "everyone but the player with the least culture",
    "most_cultured_if_weak": "the player with the most culture, if among the two weakest (with two players, the "
    "weakest),",
    "most_discontent": "each player with the most discontent workers, if any,",
}

MOMENTS = {
    "taking_technology": "Whenever you take a technology from the row",
    "developing": "Whenever you develop a technology",
    "revolution": "Whenever you hold a revolution",
    "being_attacked": "Whenever an aggression or war names you",
    "leaving_play": "When this card leaves play or the game ends",
    "action_phase": "In each of your turns",
    "end_of_turn": "At the end of your turn",
}
