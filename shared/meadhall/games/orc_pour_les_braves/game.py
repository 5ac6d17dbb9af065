from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from meadhall.engine import Action, Chance, Event, FastChance, Game, Labels, SeatFigures, Setup, Sight, Viewer
from meadhall.games.orc_pour_les_braves.bots.easy import easy_action
from meadhall.games.orc_pour_les_braves.bots.hard.strategy import HardBot
from meadhall.games.orc_pour_les_braves.model.components import MERCENARY, PLAYER_COUNTS, Components, OrcOptions
from meadhall.games.orc_pour_les_braves.model.state import Camp, Realm, kinds_of
from meadhall.games.orc_pour_les_braves.rules.recruitment import shuffle
from meadhall.games.orc_pour_les_braves.rules.rounds import NextRound
from meadhall.games.orc_pour_les_braves.text.catalogue import Catalogue, catalogue_of
from meadhall.games.orc_pour_les_braves.text.labels import labels_of
from meadhall.games.orc_pour_les_braves.views.imagine import imagine_realm
from meadhall.games.orc_pour_les_braves.views.picture import picture_of
from meadhall.games.orc_pour_les_braves.views.tally import FIGURES, tally_realm
from meadhall.games.orc_pour_les_braves.views.view import RealmView, view_of


class OrcPourLesBraves(Game[Realm, RealmView]):
    id = "orc-pour-les-braves"
    name = "De l'Orc pour les braves"
    designers = ("Bruno Faidutti", "Alan R. Moon")
    summary = "Snatch two piles of troops while the cards are still falling, then lead them through four battles."
    how_to_play = (
        "Eighty army cards are dealt face up round a ring of piles. A desertion card cancels a pile's top card. Once "
        "the start card shows, a recruitment card claims a whole pile, with all that is still to fall on it.",
        "One player is the wizard, has no army, and scores whatever a chosen champion scores. Spies then steal a card "
        "each, and an army with two giants loses them.",
        "Each of the four peoples fights one battle. Add mercenaries in secret, and send commandos to remove rivals' "
        "cards. Chiefs double their people; war machines need a goblin. The battles are worth 1, 1, 2 and 2 points.",
        "The match ends as soon as a score passes 8 (7 with six players, 6 with seven). The highest score wins.",
    )
    min_players, max_players = PLAYER_COUNTS[0], PLAYER_COUNTS[-1]
    figures = FIGURES
    opening = NextRound
    hard = HardBot()
    bot_ratings = {"random": 630, "easy": 1200, "hard": 1450}

    def new_state(self, setup: Setup[Any, Any]) -> Realm:
        return Realm(setup, camps=[Camp() for _ in range(setup.players)])

    def scores(self, state: Realm) -> Sequence[int]:
        return [camp.score for camp in state.camps]

    def settle_options(self, setup: Setup[Components, OrcOptions], live: bool) -> OrcOptions:
        return replace(setup.options, pace=setup.options.pace or ("live" if live else "turns"))

    def view(self, state: Realm, viewer: Viewer) -> RealmView:
        return view_of(state, viewer)

    def imagine(self, sight: Sight[RealmView], chance: Chance) -> Realm:
        return imagine_realm(sight.setup, sight.view, chance)

    def secrets(self, state: Realm, viewer: Viewer) -> Mapping[str, object]:
        rivals = [camp for seat, camp in enumerate(state.camps) if seat != viewer]
        secrets = {"deck": state.deck, "start card": state.start_after, "mercenaries": [camp.hired for camp in rivals]}
        plans = [(camp.planned_recruitments, camp.planned_desertions) for camp in rivals]
        return secrets | ({"plans": plans} if state.setup.options.pace == "turns" else {})

    def reshuffle(self, state: Realm, chance: Chance) -> Iterator[Event[Realm]]:
        yield shuffle(state, state.deck, chance, with_start_card=not state.may_recruit)

    def easy_action(self, sight: Sight[RealmView], chance: FastChance) -> Action[Realm] | None:
        return easy_action(sight, chance)

    def picture(self, view: RealmView, components: Components, names: Sequence[str]) -> str:
        return picture_of(view, components, names)

    def tally(self, state: Realm, events: Sequence[Event[Realm]]) -> Sequence[SeatFigures]:
        return tally_realm(state, events)

    def catalogue(self, components: Components) -> Catalogue:
        return catalogue_of(components)

    def labels(self, components: Components) -> Labels:
        return labels_of(components)

    def broken_invariants(self, state: Realm) -> Iterator[str]:
        components = state.setup.components
        cards = [*state.discards, *(card for pile in state.piles for card in pile.cards)]
        cards += [card for camp in state.camps for card in camp.army + camp.troops + camp.hired]
        if sorted([*kinds_of(cards), *state.deck]) != sorted(components.deck):
            yield "an army card has appeared or vanished"
        if sorted([card.id for card in cards]) != list(range(1, state.dealt + 1)):
            yield "a card was skipped or dealt twice"
        if state.start_after is not None and state.start_after < state.dealt:
            yield "the start card was skipped"
        placed = [(marker.seat, marker.kind) for pile in state.piles for marker in pile.markers]
        for seat, camp in enumerate(state.camps):
            held = (
                camp.recruitments + placed.count((seat, "recruitment")),
                camp.desertions + placed.count((seat, "desertion")),
            )
            given = (0, 0) if seat == state.wizard else (components.recruitment_cards, state.limits.desertion_cards)
            if min(camp.recruitments, camp.desertions) < 0 or (state.piles and held != given):
                yield "a recruitment or desertion card has appeared or vanished"
            if any(components.family[card.kind] != MERCENARY for card in camp.hired):
                yield "a card that is no mercenary was hired"
        if state.camps[state.wizard].army:
            yield "the wizard has an army"

    def option_samples(self, players: int) -> Sequence[Mapping[str, object]]:
        return ({}, {"pace": "live", "deal_ms": 500})
