"""The words for each measure. It is a thing that is counted, a quantity or a condition."""

from typing import NamedTuple

from meadhall.engine import Phrase, say, say_count, say_in


class ByPerson(NamedTuple):
    """For the card's own player, and for one who is named."""

    you: Phrase
    other: Phrase

    def about(self, is_you: bool) -> Phrase:
        return self.you if is_you else self.other


_WORKERS = {
    # Translators: This and the like follow "per", "per 2" or "at least 1". So the singular has no number.
    "farm": say_count("farm", "{count} farms"),
    "mine": say_count("mine", "{count} mines"),
    "lab": say_count("lab", "{count} labs"),
    "temple": say_count("temple", "{count} temples"),
    "library": say_count("library", "{count} libraries"),
    "theater": say_count("theater", "{count} theaters"),
    "arena": say_count("arena", "{count} arenas"),
    "infantry": say_count("infantry unit", "{count} infantry units"),
    "cavalry": say_count("cavalry unit", "{count} cavalry units"),
    "artillery": say_count("artillery unit", "{count} artillery units"),
    "air_force": say_count("air force unit", "{count} air force units"),
    "urban": say_count("urban building", "{count} urban buildings"),
    "unit": say_count("unit", "{count} units"),
}
_LEVELS = say_count("level of each {kind}", "{count} {kind} levels")

THINGS = {
    **{f"{group}_workers": noun for group, noun in _WORKERS.items()},
    **{f"{group}_levels": _LEVELS.filled(kind=noun.filled(count=1)) for group, noun in _WORKERS.items()},
    "temple_faces": say_count("happy face from temples", "{count} happy faces from temples"),
    "theater_faces": say_count("happy face from theaters", "{count} happy faces from theaters"),
    "wonder_faces": say_count("happy face from completed wonders", "{count} happy faces from completed wonders"),
    "government_faces": say_count("happy face from the government", "{count} happy faces from the government"),
    "unit_types": say_count("type of unit fielded", "{count} types of unit fielded"),
    "urban_types": say_count("type of urban building built", "{count} types of urban building built"),
    "first_two_warriors": say_count("Warriors unit (two at most)", "{count} Warriors units (two at most)"),
    "library_theater_pairs": say_count(
        "pair of one library and one theater", "{count} pairs of one library and one theater"
    ),
    "colonies": say_count("colony", "{count} colonies"),
    "wonders": say_count("completed wonder", "{count} completed wonders"),
    "wonder_levels": say_count("level of each completed wonder", "{count} levels of completed wonders"),
    "government_level": say_count("level of the government", "{count} levels of the government"),
    "special_technologies": say_count("special technology", "{count} special technologies"),
    "special_levels": say_count("level of each special technology", "{count} levels of special technologies"),
    "technology_levels": say_count(
        "level of each technology card in play", "{count} levels of technology cards in play"
    ),
    "modern_technologies": say_count("age III technology in play", "{count} age III technologies in play"),
    "wars_on_you": say_count("war to defend against", "{count} wars to defend against"),
    "happiness": say_count("point of happiness", "{count} points of happiness"),
    "discontent": say_count("discontent worker", "{count} discontent workers"),
    "civil_actions": say_count("civil action of the total", "{count} civil actions of the total"),
    "military_actions": say_count("military action of the total", "{count} military actions of the total"),
    "stored_food": say_count("food in store", "{count} food in store"),
    "content_workers_over_ten": say_count("content worker beyond ten", "{count} content workers beyond ten"),
    "stronger_rivals": say_count("stronger rival", "{count} stronger rivals"),
    "more_cultured_rivals": say_count("rival with more culture points", "{count} rivals with more culture points"),
    "advantage": say_count("point of advantage", "{count} points of advantage"),
}

QUANTITIES = {
    "best_lab_or_library": ByPerson(
        say_in("quantity", "the level of your best lab or library"),
        say_in("quantity", "the level of their best lab or library"),
    ),
    "best_theater_culture": ByPerson(
        say_in("quantity", "the culture of your best theater"),
        say_in("quantity", "the culture of their best theater"),
    ),
    "best_army": ByPerson(
        say_in("quantity", "the bonus of your best army, air force included"),
        say_in("quantity", "the bonus of their best army, air force included"),
    ),
    "culture_rate": ByPerson(say_in("quantity", "your culture rate"), say_in("quantity", "their culture rate")),
    "science_rate": ByPerson(say_in("quantity", "your science rate"), say_in("quantity", "their science rate")),
    "farm_output": ByPerson(
        say_in("quantity", "the food that your farms yield"),
        say_in("quantity", "the food that their farms yield"),
    ),
    "mine_output": ByPerson(
        say_in("quantity", "the resources that your mines yield"),
        say_in("quantity", "the resources that their mines yield"),
    ),
    "weakest_output": ByPerson(
        say_in("quantity", "the lowest of your science rate, culture rate, food production and resource production"),
        say_in("quantity", "the lowest of their science rate, culture rate, food production and resource production"),
    ),
    "media_culture": ByPerson(
        say_in("quantity", "the culture of your theaters and libraries, with what a leader adds"),
        say_in("quantity", "the culture of their theaters and libraries, with what a leader adds"),
    ),
    "urban_output": ByPerson(
        say_in("quantity", "the culture, science and strength of your urban buildings, with what a leader adds"),
        say_in("quantity", "the culture, science and strength of their urban buildings, with what a leader adds"),
    ),
    "science_place": ByPerson(
        say_in("quantity", "the prize for your place by science rate ({prizes})"),
        say_in("quantity", "the prize for their place by science rate ({prizes})"),
    ),
    "strength_place": ByPerson(
        say_in("quantity", "the prize for your place by strength ({prizes})"),
        say_in("quantity", "the prize for their place by strength ({prizes})"),
    ),
}

CONDITIONS = {
    "first_colony": ByPerson(say("{amount} if you have a colony"), say("{amount} if they have a colony")),
    "food_surplus": ByPerson(
        say("{amount} if you produce more food than you consume"),
        say("{amount} if they produce more food than they consume"),
    ),
    "among_strongest": ByPerson(
        say("{amount} if you are one of the two strongest (with two players, the strongest)"),
        say("{amount} if they are one of the two strongest (with two players, the strongest)"),
    ),
}


def per(amount: object, measure: str, is_you: bool) -> Phrase:
    """For a thing or a condition."""
    if measure in CONDITIONS:
        return CONDITIONS[measure].about(is_you).filled(amount=amount)
    return say("{amount} per {thing}", amount=amount, thing=THINGS[measure].filled(count=1))
