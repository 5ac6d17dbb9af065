"""What a game is. Only the rules are required; `docs/writing-a-game.md` builds one step by step."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeAlias

import msgspec

from meadhall.engine.chance import Chance, FastChance
from meadhall.engine.definition.components import ComponentSet, default_components
from meadhall.engine.definition.defaults import (
    SCORE,
    Derived,
    NoComponents,
    greedy_action,
    plain_picture,
    plain_sides,
    plain_tally,
)
from meadhall.engine.definition.figures import Figure, SeatFigures
from meadhall.engine.definition.labels import Labels
from meadhall.engine.definition.options import read_options, single_changes
from meadhall.engine.definition.parts import BY_SCORE, Action, Event, Script, Seat, Step, Viewer
from meadhall.engine.definition.sight import Sight, V
from meadhall.engine.definition.state import (
    Options,
    Setup,
    State,
    StateT,
    declared_arguments,
    pack,
    starting_state,
    unpack,
)
from meadhall.engine.definition.visibility.guesses import HiddenPartsRedrawn, cards_too_many, imagined, redrawn
from meadhall.engine.definition.visibility.views import fields_by_seat, secrets_of, view_of, view_type_of
from meadhall.engine.definition.vocabulary import Vocabulary, packages_of
from meadhall.engine.errors import BadGame, BadSetup
from meadhall.text.phrases import say


def _derived(derive: Callable[[Any], object]) -> Any:
    return Derived(derive)


def _struct_argument(kind: type, base: type, place: int) -> Any:
    """The struct at that place in `base[...]`, or None."""
    found = declared_arguments(kind, base)[place : place + 1]
    return found[0] if found and isinstance(found[0], type) and issubclass(found[0], msgspec.Struct) else None


def _state_type(game: type) -> Any:
    if (kind := _struct_argument(game, Game, 0)) is None:
        raise BadGame(f"{game.__name__} does not name its state. Write class {game.__name__}(Game[YourState]).")
    return kind


def _marked_view_type(game: type) -> Any:
    """None for a base class, such as `Game` itself."""
    return view_type_of(_state_type(game)) if hasattr(game, "id") else None


def _of_state(place: int, default: type) -> Any:
    return _derived(lambda game: _struct_argument(_struct_argument(game, Game, 0) or object, State, place) or default)


class Game(ABC, Generic[StateT, V]):
    """Its brackets name the state and any view of its own. The state's name the components and the options."""

    id: ClassVar[str]
    name: ClassVar[str] = _derived(lambda game: getattr(game, "id", "").replace("-", " ").title())
    designers: ClassVar[tuple[str, ...]] = ()
    summary: ClassVar[str] = ""
    how_to_play: ClassVar[tuple[str, ...]] = ()
    """A few short paragraphs for a lobby."""
    min_players: ClassVar[int]
    max_players: ClassVar[int]
    rules_version: ClassVar[int] = 1
    """Raise it whenever the same command in the same state could be offered or decided differently."""

    options_type: ClassVar[type[Options]] = _of_state(1, Options)
    components_type: ClassVar[type[msgspec.Struct]] = _of_state(0, NoComponents)
    """The shape of `components.toml`, or of all `components/*.toml` together, in the game's folder."""
    view_type: ClassVar[type[msgspec.Struct]] = _derived(
        lambda game: _struct_argument(game, Game, 1) or _marked_view_type(game)
    )
    figures: ClassVar[tuple[Figure, ...]] = _derived(lambda game: (SCORE,) if game.tally is Game.tally else ())
    round_field: ClassVar[str] = "round"
    """For the statistics: an event with a whole number in this field begins that round."""
    has_leaving_rule: ClassVar[bool] = False
    """Whether `leave` says how the others play on. Otherwise a bot takes the seat."""

    # Rules

    def new_state(self, setup: Setup[Any, Any]) -> StateT:
        """The bare table. Replays start from it too, so it may change only for a new `setup.rules_version`."""
        kind: type[StateT] = _state_type(type(self))
        return starting_state(kind, setup)

    @abstractmethod
    def opening(self) -> Step[StateT]:
        """The step that sets the table up and leads to all others."""

    def scores(self, state: StateT) -> Sequence[int]:
        """Each seat's score if the match stopped now. By default the state's `scores`."""
        scores: Sequence[int] | None = getattr(state, "scores", None)
        if scores is None:
            raise BadGame(
                f"{type(self).__name__} has no scores. Give {type(state).__name__} a field "
                "`scores: Public[list[int]] = per_seat(0)`, or write the method scores(self, state)."
            )
        return scores or [0] * state.setup.players

    def settle_options(self, setup: Setup[Any, Any], live: bool) -> Options:
        """Fills in defaults that depend on the table. Raises `BadSetup`, naming the allowed values."""
        settled: Options = setup.options
        return settled

    def leave(self, state: StateT, steps: tuple[Step[StateT], ...], seat: Seat, chance: Chance) -> Script[StateT]:
        """Takes a seat out at any moment, while two or more remain. `steps` are the pending ones."""
        raise NotImplementedError

    def upcast(self, entry: dict[str, Any]) -> dict[str, Any]:
        """Brings an entry of an older `rules` version, as JSON, to today's shapes of actions, events and steps."""
        return entry

    # Secrets. By default all four follow from the marks on the state.

    def view(self, state: StateT, viewer: Viewer) -> V:
        """Built up from what the viewer may know. It shares nothing mutable with the state."""
        view: V = view_of(state, viewer)
        return view

    def imagine(self, sight: Sight[V], chance: Chance) -> StateT:
        """A whole state that could be the true one."""
        if type(self).view is not Game.view:
            raise BadGame(f"{type(self).__name__} writes its own view, so it must write imagine too.")
        kind: type[StateT] = _state_type(type(self))
        return imagined(kind, sight, chance, self._is_possible)

    def secrets(self, state: StateT, viewer: Viewer) -> Mapping[str, object]:
        """Each kind of thing still hidden from the viewer, by name. The conformance suite sees that none is told."""
        return secrets_of(state, viewer)

    def reshuffle(self, state: StateT, chance: Chance) -> Iterator[Event[StateT]]:
        """Draws afresh whatever is hidden from everybody, for a fork."""
        events: Iterator[Any] = redrawn(state, chance, self._is_possible)
        return events

    def _is_possible(self, state: StateT) -> bool:
        return not any(self.broken_invariants(state))

    # Bots

    hard: ClassVar[Any] = None
    """A `Strategy`; that module imports this one. Without one, the hard bot is a plain Monte Carlo search."""
    bot_ratings: ClassVar[Mapping[str, int]] = {"random": 800, "easy": 1200, "hard": 1600}

    def easy_action(self, sight: Sight[V], chance: FastChance) -> Action[StateT] | None:
        """One of `sight.actions` by rules of thumb, or None to wait where `sight.optional`."""
        return greedy_action(sight, lambda: self.imagine(sight, chance), self.scores, chance)

    def copy_state(self, state: StateT) -> StateT:
        return unpack(pack(state), state)

    # For people

    def picture(self, view: V, components: Any, names: Sequence[str]) -> str:
        """The view as plain text, for a terminal."""
        return plain_picture(view, names)

    def tally(self, state: StateT, events: Sequence[Event[StateT]]) -> Sequence[SeatFigures]:
        """Each seat's declared `figures`. A match can end at any moment, even before its first decision."""
        return plain_tally(state, self.scores(state), self.figures)

    def catalogue(self, components: Any) -> object:
        """Reference data for frontends, such as card texts. By default the components as they are.

        Annotate the result with a `TypedDict` or a struct, and the OpenAPI document describes it. `in_words` turns a
        phrase into the reader's language.
        """
        return components

    def labels(self, components: Any) -> Labels:
        """Words for the game's options, reasons, sides and picks."""
        if type(self).tally is not Game.tally:
            return Labels()
        return Labels(sides=plain_sides(self.max_players), reasons={BY_SCORE: say("The highest score wins.")})

    # For the conformance suite

    def broken_invariants(self, state: StateT) -> Iterator[str]:
        """What is wrong between two commands. By default, a card that its `Deck` lacks or has less often."""
        return cards_too_many(state)

    def option_samples(self, players: int) -> Sequence[Mapping[str, object]]:
        """Sets of options that together use every option. By default it changes each switch or choice by itself."""
        samples: list[Mapping[str, object]] = [{}]
        for sample in single_changes(self.options_type):
            with suppress(BadSetup):
                self.setup(players, sample)
                samples.append(sample)
        return tuple(samples)

    # Provided

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.found_in(self.packages, [HiddenPartsRedrawn] * (type(self).reshuffle is Game.reshuffle))

    @cached_property
    def view_by_seat(self) -> tuple[str, ...]:
        """The fields of a derived view that have an item for each seat."""
        return fields_by_seat(_state_type(type(self))) if type(self).view is Game.view else ()

    @cached_property
    def packages(self) -> tuple[str, ...]:
        """Where the game's parts and files are: its own package, then those of the games that it extends."""
        return packages_of([kind for kind in type(self).__mro__ if issubclass(kind, Game) and kind is not Game])

    @cached_property
    def components(self) -> ComponentSet:
        return default_components(self.components_type, self.packages)

    def setup(
        self,
        players: int,
        options: Mapping[str, object] | None = None,
        *,
        live: bool = False,
        components: ComponentSet | None = None,
    ) -> Setup[Any, Any]:
        """Raises `BadSetup` for an impossible player count or option."""
        counts = range(self.min_players, self.max_players + 1)
        chosen = read_options(self.name, self.options_type, counts, players, options)
        setup = Setup(players, chosen, (components or self.components).data, self.rules_version)
        setup.options = self.settle_options(setup, live)
        return setup


AnyGame: TypeAlias = Game[Any, Any]
