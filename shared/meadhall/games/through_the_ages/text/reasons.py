"""Why something cannot be done now. `deed` is the action's label without its price."""

from meadhall.engine import say, say_count

# Translators: {deed} is a whole label, such as "Build Bronze". {stock} is a bare number.
COSTS_MORE = say("{deed}: this costs {price}, but you have {stock}.")
FIRST_ROUND = say("In the first round you can only take cards from the row.")
AFTER_POLITICS = say("Your actions come after your politics. Play a military card or pass first.")
IN_POLITICS = say("{card} is played in politics, at the start of your turn.")
IN_A_FORCE = say("{card} is played when you defend against an aggression or send a force to a colony.")

HAND_FULL = say_count(
    "Your civil hand is full: it holds {count} card at most.",
    "Your civil hand is full: it holds {count} cards at most.",
)
WONDER_UNFINISHED = say("You must complete {card} before you take another wonder.")
LEADER_TAKEN = say("You have already taken a leader of age {age}, and may take only one.")
TECHNOLOGY_HELD = say("You already have {card}.")
JUST_TAKEN = say("You took {card} in this turn, so you can play it from your next turn on.")
USED_THIS_TURN = say("You have already used {card} in this turn.")
SWAP_USED = say("You have already used {card} since your last turn.")
USED_FOR_GOOD = say("You have already used {card}, which works once in a game.")
NO_USE = say("You have nothing that {card} could be used on.")

YELLOW_BANK_EMPTY = say("Your yellow bank is empty, so your population cannot grow.")
NO_UNUSED_WORKER = say("{deed}: you have no unused worker. Increase your population first.")
NO_WORKER_THERE = say("{deed}: you have no worker on {card}.")
URBAN_LIMIT = say_count(
    "{deed}: your government allows {count} urban building of each type.",
    "{deed}: your government allows {count} urban buildings of each type.",
)
NO_MARKER = say("{deed}: you have no blue token to mark it with.")
PARTNER_LACKS_SCIENCE = say("{deed}: under {card}, {who} must pay 1 science too, and has none.")
NEEDS_ALL_CIVIL = say("{deed}: this takes all the civil actions of your turn, and you have used some.")
NEEDS_ALL_MILITARY = say("{deed}: this takes all the military actions of your turn, and you have used some.")
TACTIC_CHANGED = say("You have already changed your tactic in this turn.")
TACTIC_IN_USE = say("{card} is already your tactic.")

PACIFIST = say("Your leader does not let you attack.")
AT_PEACE = say("A pact forbids you to attack {who}.")
NO_TARGET = say("{who} has nothing that {card} could be aimed at.")
TOO_LATE_FOR_WAR = say("No war can be declared in the last round.")
IMMUNE_TO_WAR = say("A card of {who} rules out any war on them.")
NOT_WEAKER = say("An aggression needs a weaker target: you have {yours} strength, and {who} has {theirs}.")
NO_PACTS = say("Pacts need a match that began with three players or more.")

BID_TOO_HIGH = say("With all your units and bonus cards, the largest force that you can send is {force}.")
NO_UNIT_SENT = say("You cannot commit the force yet: it needs at least one unit.")
BID_NOT_MET = say("You cannot commit the force yet: it is {total}, and you bid {bid}.")
NO_CARDS_HERE = say("No card can be added to this force.")
NOT_A_BONUS = say("{card} is not a bonus card, so it cannot be added to this force.")
URBAN_ONLY = say("{card} is not an urban building.")
ABOVE_THE_RAID = say("{card} is too modern: this raid reaches up to age {age}.")
TOO_NEW_TO_RUIN = say("Only a wonder of age A or I can fall into ruin.")
BEYOND_THE_SPOILS = say("{card} is worth {price}, but your victory leaves you {stock} to take.")
