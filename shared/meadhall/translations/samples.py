"""Plays matches at random to hear what a game really says, for translators to reread and for tests."""

from collections.abc import Iterator, Sequence
from typing import Any

from meadhall.engine import AnyGame, FastChance, Phrase, Position
from meadhall.engine.definition.parts import Event
from meadhall.engine.definition.position import seen_by
from meadhall.text.phrases import ONE
from meadhall.text.translator import CatalogueTranslator

NAMES = ("Ada", "Bruno", "Émile", "Yann", "Ines", "Otto", "Kim", "Uma")
MOST_MOVES = 3000


class GapFinder(CatalogueTranslator):
    """Notes each phrase or form that its catalogues lack."""

    @property
    def gaps(self) -> set[str]:
        found: set[str] = vars(self).setdefault("_gaps", set())
        return found

    def note_gap(self, phrase: Phrase, form: str) -> None:
        template = phrase.values.get(ONE, phrase.template)
        self.gaps.add(f"{template!r} has no form {form}" if form else f"{template!r} is not translated")


def phrases_of(game: AnyGame, rounds: int = 1) -> Iterator[Phrase]:
    """The labels and events of a match for each sample of options, with the fewest and with the most players."""
    for seed in range(rounds):
        for players in sorted({game.min_players, game.max_players}):
            for number, options in enumerate(game.option_samples(players)):
                chance = FastChance(f"{seed} {players} {number}")
                yield from _played(game, Position.start(game, game.setup(players, options), chance, []), chance)


def templates_in(value: object) -> set[str]:
    """Those of a phrase and of all phrases within it."""
    if isinstance(value, Phrase):
        return {value.template} | templates_in(list(value.values.values()))
    return set().union(*map(templates_in, value)) if isinstance(value, list | tuple) else set()


def _played(game: AnyGame, position: Position[Any], chance: FastChance) -> Iterator[Phrase]:
    setup = position.state.setup
    for _ in range(MOST_MOVES):
        events: Sequence[Event[Any]] = position.events or ()
        for viewer in (None, *range(setup.players)):
            yield from (notice.text(setup.components) for notice in seen_by(events, viewer))
        position.events = []
        if position.result is not None:
            return
        if not position.to_act or (position.timer_ms() is not None and chance.below(3) == 0):
            position.tick(chance)
            continue
        seat = chance.choice(position.to_act)
        actions = position.actions(seat)
        yield from (action.label(position.state, seat) for action in actions)
        # The easy bot gets far into a game, and chance finds what it would never do.
        by_rule = game.easy_action(position.sight(seat), chance) if chance.below(3) else None
        position.act(seat, by_rule or chance.choice([one for one in actions if not one.concedes] or actions), chance)
