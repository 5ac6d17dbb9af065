"""What a game is. A subclass reads as its table of contents; `docs/writing-a-game.md` walks through one."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeAlias

import msgspec

from meadhall.engine.chance import Chance, FastChance
from meadhall.engine.definition.components import ComponentSet, default_components
from meadhall.engine.definition.figures import Figure, SeatFigures
from meadhall.engine.definition.labels import Labels
from meadhall.engine.definition.options import read_options
from meadhall.engine.definition.parts import Action, Event, Script, Seat, Step, Viewer
from meadhall.engine.definition.sight import Sight, V
from meadhall.engine.definition.state import Options, Setup, StateT, pack, unpack
from meadhall.engine.definition.vocabulary import Vocabulary, packages_of


class Game(ABC, Generic[StateT, V]):
    id: ClassVar[str]
    name: ClassVar[str]
    designers: ClassVar[tuple[str, ...]]
    summary: ClassVar[str]
    how_to_play: ClassVar[tuple[str, ...]] = ()
    """A few short paragraphs for a lobby."""
    min_players: ClassVar[int]
    max_players: ClassVar[int]
    rules_version: ClassVar[int] = 1
    """Raise it whenever the same command in the same state could be offered or decided differently."""

    options_type: ClassVar[type[Options]] = Options
    components_type: ClassVar[type[msgspec.Struct]]
    """The shape of `components.toml`, or of all `components/*.toml` together, in the game's folder."""
    view_type: ClassVar[type[msgspec.Struct]]
    figures: ClassVar[tuple[Figure, ...]] = ()
    round_field: ClassVar[str] = "round"
    """For the statistics: an event with a whole number in this field begins that round."""
    has_leaving_rule: ClassVar[bool] = False
    """Whether `leave` says how the others play on. Otherwise a bot takes the seat."""

    # Rules

    @abstractmethod
    def new_state(self, setup: Setup[Any, Any]) -> StateT:
        """The bare table. Replays start from it too, so it may change only for a new `setup.rules_version`."""

    @abstractmethod
    def opening(self) -> Step[StateT]:
        """The step that sets the table up and leads to all others."""

    @abstractmethod
    def scores(self, state: StateT) -> Sequence[int]:
        """Each seat's score if the match stopped now."""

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

    # Secrets

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer) -> V:
        """Built up from what the viewer may know. It shares nothing mutable with the state."""

    @abstractmethod
    def imagine(self, sight: Sight[V], chance: Chance) -> StateT:
        """A whole state that could be the true one."""

    @abstractmethod
    def secrets(self, state: StateT, viewer: Viewer) -> Mapping[str, object]:
        """Each kind of thing hidden from the viewer, by name. The conformance suite sees that `imagine` varies all."""

    @abstractmethod
    def reshuffle(self, state: StateT, chance: Chance) -> Iterator[Event[StateT]]:
        """Draws afresh whatever is hidden from everybody, for a fork."""

    # Bots

    hard: ClassVar[Any] = None
    """A `Strategy`; that module imports this one. Without one, the hard bot is a plain Monte Carlo search."""
    bot_ratings: ClassVar[Mapping[str, int]] = {"random": 800, "easy": 1200, "hard": 1600}

    @abstractmethod
    def easy_action(self, sight: Sight[V], chance: FastChance) -> Action[StateT] | None:
        """One of `sight.actions` by rules of thumb, or None to wait where `sight.optional`."""

    def copy_state(self, state: StateT) -> StateT:
        return unpack(pack(state), state)

    # For people

    @abstractmethod
    def picture(self, view: V, components: Any, names: Sequence[str]) -> str:
        """The view as plain text, for a terminal."""

    @abstractmethod
    def tally(self, state: StateT, events: Sequence[Event[StateT]]) -> Sequence[SeatFigures]:
        """Each seat's declared `figures`. A match can end at any moment, even before its first decision."""

    def catalogue(self, components: Any) -> object:
        """Reference data for frontends, such as card texts. By default the components as they are.

        Annotate the result with a `TypedDict` or a struct, and the OpenAPI document describes it. `in_words` turns a
        phrase into the reader's language.
        """
        return components

    def labels(self, components: Any) -> Labels:
        """Words for the game's options, reasons, sides and picks."""
        return Labels()

    # For the conformance suite

    @abstractmethod
    def broken_invariants(self, state: StateT) -> Iterator[str]:
        """What is wrong between two commands: above all, components that appeared or vanished."""

    def option_samples(self, players: int) -> Sequence[Mapping[str, object]]:
        """Sets of options that together use every option."""
        return ({},)

    # Provided

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.found_in(self.packages)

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
