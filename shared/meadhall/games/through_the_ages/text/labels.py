"""Words for the identifiers that the game uses outside its matches."""

from meadhall.engine import Labels, say
from meadhall.games.through_the_ages.model.components import Components
from meadhall.games.through_the_ages.text.names import card_name

_PICKS = {"leaders": "leader", "wonders": "wonder", "governments": "government", "tactics": "tactic"}
_STEPS = {
    "politics": say("Political phase"),
    "acting": say("Action phase"),
    "answering_pact": say("Answering a pact"),
    "bidding": say("Bidding for a colony"),
    "colonising": say("Colonising"),
    "attacking": say("Attacking"),
    "defending": say("Defending"),
    "discarding": say("Discarding"),
    "choosing_goods": say("Choosing goods"),
    "swapping_goods": say("Swapping goods"),
    "plundering": say("Plundering"),
    "losing_workers": say("Losing workers"),
    "giving_up_tokens": say("Giving up blue tokens"),
    "demolishing": say("Destroying a building"),
    "raiding": say("Raiding"),
    "losing_colony": say("Losing a colony"),
    "ruining_wonder": say("Losing a wonder"),
    "annexing": say("Annexing a colony"),
    "seizing_technology": say("Seizing a technology"),
    "eliminating": say("Eliminating a card"),
    "acting_freely": say("An event's action"),
    "taking_cards": say("An event's cards"),
    "facing_corruption": say("Facing corruption"),
}
_ACTIONS = {
    "prepare_event": say("Prepare an event"),
    "attack": say("Attack a rival"),
    "offer_pact": say("Offer a pact"),
    "accept_pact": say("Accept the pact"),
    "refuse_pact": say("Refuse the pact"),
    "cancel_pact": say("Cancel a pact"),
    "resign": say("Resign"),
    "pass": say("Pass"),
    "take_card": say("Take a card"),
    "increase_population": say("Increase population"),
    "build": say("Build"),
    "upgrade": say("Upgrade"),
    "destroy": say("Destroy or disband"),
    "build_stages": say("Build on a wonder"),
    "develop": say("Develop a technology"),
    "play_leader": say("Play a leader"),
    "play_action_card": say("Play an action card"),
    "play_tactic": say("Play a tactic"),
    "copy_tactic": say("Copy a tactic"),
    "use_ability": say("Use an ability"),
    "end_turn": say("End the turn"),
    "bid": say("Bid"),
    "sacrifice": say("Sacrifice a unit"),
    "play_bonus": say("Play a bonus card"),
    "discard_for_bonus": say("Discard for strength"),
    "commit": say("Commit the force"),
    "discard": say("Discard a card"),
    "choose_goods": say("Choose goods"),
    "lose_worker": say("Lose a worker"),
    "give_up_token": say("Give up a blue token"),
    "give_up": say("Give up a card"),
    "demolish": say("Destroy buildings"),
    "seize": say("Seize a card"),
    "eliminate": say("Eliminate a card"),
    "waste_resource": say("Throw goods away"),
}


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
        steps=_STEPS,
        actions=_ACTIONS,
    )
