"""A usual mistake gets a sentence that names the class and the mend, and the way to it can be played again."""

import re

import pytest

from meadhall.conformance import Case, Nonconformance, Scene, check_case, check_game, trial
from tests.support.games import CARDS, LIARS_DICE, loaded

DOUBT = '    says = say("Doubt the bid")'
ROLL = "1 + chance.below(6)"
FIRST = "from typing import Annotated\n"
LAST = "    opening = Round\n"
RANDOM = r"Round.run uses Python's own `random`.* chance\.below"
LABELS = LAST + "    def labels(self, components): return "
IN_DICE = [
    ((', tag="doubt"', ""), r'Doubt has no tag.* Write class Doubt\(Action, tag="doubt"\)'),
    ((', tag="raised"', ""), r'Raised has no tag.*tag="raised"'),
    ((', tag="rolled"', ""), r'Rolled has no tag.*tag="rolled"'),
    ((', tag="bidding"', ""), r'Bidding has no tag.*tag="bidding"'),
    ((', tag="round"', ""), r'Round has no tag.*tag="round"'),
    (('tag="doubt"', 'tag="bid"'), "the tag bid is used twice, by (Bid and Doubt|Doubt and Bid)"),
    ((DOUBT, '    def label(self, state, seat): return "Doubt"'), r"Doubt.label returns a plain string. Return say"),
    ((DOUBT, '    label = "Doubt"'), r"Doubt.label must be a method. Write says = say"),
    ((DOUBT, '    says = "Doubt"'), r"Doubt.says is a plain string. Write says = say\('Doubt'\)"),
    ((DOUBT, '    says = say("Doubt {it}")'), r"The label of Doubt uses \{it\}"),
    (
        (DOUBT, "    def label(self): return say('Doubt')"),
        r"Doubt.label takes \(self\).* def label\(self, state, seat\)",
    ),
    (
        ("Bid | Doubt, chance: Chance)", "Bid | Doubt)"),
        r"Bidding.decide takes .* def decide\(self, state, seat, action, chance\)",
    ),
    (
        (LAST, LAST + "    def scores(self): return []\n"),
        r"LiarsDice.scores takes \(self\).* def scores\(self, state\)",
    ),
    (
        (LAST, LAST + '    figures = {"dice": "Dice"}\n'),
        r"LiarsDice.figures is a dictionary.* Write figures = \(Figure",
    ),
    (
        (LAST, LAST + '    def tally(self, state, events): return [{"dice": 1}] * 2\n'),
        r"LiarsDice.tally must return a SeatFigures",
    ),
    ((LAST, LABELS + 'engine.Labels(actions={"bid": "Bid"})'), r"LiarsDice.labels has 'Bid' in its actions. Write say"),
    ((LAST, LABELS + 'engine.Labels(picks={"a": {"b": "C"}})'), r"LiarsDice.labels has 'C' in its picks"),
    ((LAST, LABELS + 'engine.Labels(actions={Bid: say("Bid")})'), r'names Bid by its class. Write its tag, "bid"'),
    ((LAST, LABELS + 'engine.Labels(steps={"Round": say("Roll")})'), r'names Round by its class.* "round"'),
    ((LAST, LABELS + "engine.Labels(action={})"), r"LiarsDice.labels raises TypeError.*'action'"),
    ((LAST, LABELS + "{}"), r"LiarsDice.labels returns a dict. Write def labels"),
    ((LAST, LAST + "    labels = engine.Labels()"), r"LiarsDice.labels .* Write def labels\(self, components\)"),
    (("def decide(", "def decides("), r"Bidding has no decide. Write def decide\(self, state, seat, action, chance\)"),
    ((LAST, "    opening = Round()\n"), r"LiarsDice.opening is a step.* opening = Round\."),
    ((FIRST, FIRST + "import random\n", ROLL, "random.randint(1, 6)"), RANDOM),
    ((FIRST, FIRST + "from random import random\n", ROLL, "1 + int(6 * random())"), RANDOM),
    ((FIRST, FIRST + "import random\n", ROLL, "random.Random().randint(1, 6)"), RANDOM),
    ((FIRST, FIRST + "import secrets\n", ROLL, "1 + secrets.randbelow(6)"), RANDOM),
    (("bidder: Public[Seat]", "bidder: Seat"), r"Table.bidder does not say who may see it"),
    (
        ("Annotated[int, engine.OneOf(range(1, 7))]", "int"),
        r"Table.dice is hidden, so the bots must know what it can hold",
    ),
    (("Rolled(engine.Update[Table]", "Rolled(engine.Update"), r"Rolled does not name its state"),
    (("engine.Game[Table]", "engine.Game"), r"LiarsDice does not name its state"),
    (("bid: Public[Bid | None]", "bid: Public[list[Own[int]] | None]"), r"Table.bid has the mark Own inside its type"),
    (("    shown: list[int]", "    dice: list[int]"), r"Doubted.dice has the name of a field of the state"),
    (("list[Annotated[int, engine.OneOf(range(1, 7))]]", "Annotated[list[int], engine.OneOf([1])]"), "on the items"),
    (
        (
            "yield Rolled(",
            "return Rolled(",
            "        yield Bidding(engine.next_seat(self.starter - 1, state.scores))\n",
            "",
        ),
        "A script of Round returns its outcome .* Write yield",
    ),
    (
        ("class Table(engine.State)", "class Chosen(engine.Options): pass\nclass Table(engine.State[Chosen])"),
        r"Write State\[None, Chosen\]",
    ),
    (("[Doubt(), ", "[Doubt, "), r"Bidding.offer gives .* an instance, such as Doubt\(\)"),
    (("yield Round(loser) if", "yield Round if"), r"yields the class Round. Yield an instance"),
    (("yield Bidding(engine.next_seat(self.starter - 1, state.scores))", "pass"), "No step is left"),
    (
        ("            yield Doubted(", "            state.bidder = 1 - state.bidder\n            yield Doubted("),
        r"in Table.bidder: only `apply`",
    ),
    (("shown.count(", "shown.cuont("), r"Bidding.decide raises AttributeError.*\n.*\.py, line 61"),
    (('    id, name = "liars-dice", "Liar\'s Dice"\n', ""), r"LiarsDice has no id"),
]
LEAKS_IN_CARDS = [
    (("card: Own[int]", "card: int"), r"seat \d, learns a secret from the event Drew"),
    (("    deck: list[int]", "    deck: Public[list[int]]"), "learns a secret from the event Dealt.* 'deck'"),
    (
        (
            "    points: int\n",
            "    points: int\n    rest: int = 0\n",
            "else 0)",
            "else 0, rest=sum(state.hands[seat]) % 2)",
        ),
        "learns a secret from the event Played.* 'hands'",
    ),
    (
        (
            'tag="playing"):\n',
            'tag="playing"):\n    top: int = 0\n',
            "state.hands))",
            "state.hands), sum(state.deck[:1]))",
        ),
        "learns a secret from the steps",
    ),
    (
        ("next_seat(seat, state.hands)", "next_seat(seat + (6 in state.hands[seat]), state.hands)"),
        "from who is asked|another list of steps",
    ),
    (
        ("set(state.hands[seat]))]", "set(state.hands[seat]), reverse=6 in state.hands[seat - 1])]"),
        "another list of actions",
    ),
]


def failure_of(game, **options):
    with pytest.raises(Nonconformance) as caught:
        check_case(Case(game, 2, {}), **options) if hasattr(game, "id") else check_game(game)
    return caught.value


@pytest.mark.parametrize(("edits", "complaint"), IN_DICE, ids=lambda one: one[:30] if isinstance(one, str) else "")
def test_a_mistake_is_named(tmp_path, edits, complaint):
    assert re.search(complaint, str(failure_of(loaded(tmp_path, LIARS_DICE, *edits).GAME, shorten=False)))


@pytest.mark.parametrize(("edits", "complaint"), LEAKS_IN_CARDS, ids=range(len(LEAKS_IN_CARDS)))
def test_a_leak_in_the_short_form_is_found(tmp_path, edits, complaint):
    assert re.search(complaint, str(failure_of(loaded(tmp_path, CARDS, *edits).GAME, shorten=False)))


@pytest.mark.parametrize(("edits", "complaint"), LEAKS_IN_CARDS[:3], ids=range(3))
def test_the_way_to_a_leak_fails_when_it_is_pasted(tmp_path, edits, complaint):
    game = loaded(tmp_path, CARDS, *edits)
    with pytest.raises(Nonconformance, match=complaint):
        exec(failure_of(game.GAME, shorten=False).way.as_code(), vars(game) | {"Scene": Scene})


def test_a_match_that_never_ends_names_the_fields_that_nothing_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(trial, "MAX_COMMANDS", 200)
    game = loaded(tmp_path, LIARS_DICE, "    scores: list[int]", "    score: list[int]")
    assert re.search("does not end.* as they began: scores", str(failure_of(game.GAME)))


def test_by_default_each_other_value_of_an_option_is_a_case(tmp_path):
    options = "class Chosen(engine.Options):\n wild: bool = False\n sides: Literal[4, 6] = 6\n dice: int = 5\n"
    edits = ("import Annotated", "import Annotated, Literal", "class Table(engine.State)")
    game = loaded(tmp_path, LIARS_DICE, *edits, f"{options}class Table(engine.State[None, Chosen])").GAME
    assert game.option_samples(2) == ({}, {"wild": True}, {"sides": 4})


def test_a_card_that_is_played_in_sight_and_then_leaves_the_state_is_no_leak(tmp_path):
    game = loaded(tmp_path, CARDS, "        state.pile.append(self.card)\n", "")
    assert game.Played in check_case(Case(game.GAME, 3, {}))


def test_a_generator_that_is_seeded_from_chance_is_not_blamed(tmp_path):
    roll = "random.Random(chance.below(99)).randint(1, 6)"
    game = loaded(tmp_path, LIARS_DICE, FIRST, FIRST + "import random\n", ROLL, roll, "shown.count(", "shown.cuont(")
    assert "Bidding.decide raises" in str(failure_of(game.GAME, shorten=False))


def test_the_way_to_a_fault_is_shortened_and_can_be_pasted(tmp_path):
    """A seat has three dice left after four moves at the earliest: twice a bid and a doubt."""
    game = loaded(
        tmp_path, LIARS_DICE, "        yield Rolled(", "        assert min(state.scores) > 3\n        yield Rolled("
    )
    long, short = (failure_of(game.GAME, seed=1, shorten=shorten) for shorten in (False, True))
    assert (len(long.way.moves) > 4, len(short.way.moves), short.seed) == (True, 4, 1)
    *before, last, _ = str(short).partition("in 4 moves:\n")[2].splitlines()
    names = vars(game) | {"Scene": Scene}
    for line in before:
        exec(line.strip(), names)
    with pytest.raises(AssertionError) as caught:
        exec(last.strip(), names)
    assert caught.type is AssertionError
