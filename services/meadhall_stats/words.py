"""Puts the findings into a reader's language. They are worked out with identifiers and English titles."""

import json
from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar

from msgspec.structs import replace

from meadhall.analysis import findings
from meadhall.analysis.shifts import Shift
from meadhall.engine import AnyGame, Figure
from meadhall.text.phrases import Phrase, say, say_count, sentences, term
from meadhall.translations.descriptions import LabelsReply, description_of
from meadhall.translations.languages import translator
from meadhall_stats.ledger.proof import DECISIONS, Needs
from meadhall_stats.questions.players import Standing

Sided = TypeVar("Sided", bound=findings.Sides)
Titled = TypeVar("Titled", bound=findings.Source | findings.Series | Figure)
Ranked = TypeVar("Ranked", bound=Standing)
_NO_LABELS = LabelsReply(options={}, choices={}, reasons={}, seats=[], sides={}, picks={}, steps={}, actions={})
_BY_THE_RULES = say("The match ended as its rules provide.")


class Words:
    """An identifier for which the game has no words is its own label, as are all of a game that is not installed."""

    def __init__(self, language: str, game: AnyGame | None = None) -> None:
        reader = translator(language, game)
        self._render = reader.render
        self.labels = description_of(game, reader)["labels"] if game else _NO_LABELS

    def title(self, english: str) -> str:
        return english and self._render(term(english))

    def titled(self, items: Sequence[Titled]) -> list[Titled]:
        return [replace(item, title=self.title(item.title)) for item in items]

    def sides(self, found: Sided) -> Sided:
        sides = [replace(one, label=self._side(one.side)) for one in found.sides]
        return replace(found, sides=sides, seats=[replace(one, label=one.side) for one in found.seats])

    def pick(self, pick: findings.Pick) -> findings.Pick:
        return replace(pick, title=self.title(pick.title), label=self._pick(pick.figure, pick.pick))

    def points(self, found: findings.Points) -> findings.Points:
        return findings.Points(self.titled([found.score])[0], self.titled(found.points), self.titled(found.numbers))

    def shift(self, shift: Shift) -> Shift:
        match shift.measure:
            case "side_wins":
                title = self._side(shift.key)
            case "ending":
                title = self.labels["reasons"].get(shift.key, shift.key)
            case "picked" | "pick_wins":
                figure, _, pick = shift.key.partition(":")
                heading = self.title(shift.title.removesuffix(f": {pick}"))
                title = self._render(say("{figure}: {pick}", figure=heading, pick=self._pick(figure, pick)))
            case _:
                title = self.title(shift.title)
        return replace(shift, title=title)

    def standing(self, standing: Ranked) -> Ranked:
        if standing.needs is None:
            return standing
        return replace(standing, needs=replace(standing.needs, text=self._render(_needed(standing.needs))))

    def option(self, key: str, value: object) -> str:
        """With its value."""
        typed = json.dumps(value).strip('"')
        yes_or_no = self._render(say("yes") if value else say("no")) if isinstance(value, bool) else typed
        option, choice = self.labels["options"].get(key, key), self.labels["choices"].get(key, {}).get(typed, yes_or_no)
        return self._render(say("{option}: {choice}", option=option, choice=choice))

    def step(self, step: str) -> str:
        return self.labels["steps"].get(step, step)

    def action(self, action_type: str) -> str:
        return self.labels["actions"].get(action_type, action_type)

    def _side(self, side: str) -> str:
        return self.labels["sides"].get(side, side)

    def _pick(self, figure: str, pick: str) -> str:
        return self.labels["picks"].get(figure, {}).get(pick, pick)


def _needed(needs: Needs) -> Phrase:
    lacking = [
        needs.rated_matches > needs.counted_matches
        and say_count(
            "It needs at least {count} more rated match.",
            "It needs at least {count} more rated matches.",
            count=needs.rated_matches,
        ),
        needs.counted_matches
        and say_count(
            "It needs {count} more match that counts.",
            "It needs {count} more matches that count.",
            count=needs.counted_matches,
        ),
        needs.rivals
        and say_count("It needs {count} more rival.", "It needs {count} more different rivals.", count=needs.rivals),
        needs.setbacks and say("It needs a loss or a draw in a match that counts."),
        needs.unproven_points
        and say_count(
            "{count} point of it is not yet borne out by matches that count.",
            "{count} points of it are not yet borne out by matches that count.",
            count=needs.unproven_points,
        ),
    ]
    rule = say(
        "A rated match counts if it is played to the end, or for {decisions} decisions each, against a rival of about "
        "{rating} or more who also plays other people. Of the bots, only the hard one counts.",
        rating=str(needs.rival_rating),
        decisions=DECISIONS,
    )
    return sentences([say("The rating is provisional."), *(one for one in lacking if isinstance(one, Phrase)), rule])


def with_endings(found: findings.Lengths, language: str, games: Iterable[AnyGame]) -> findings.Lengths:
    """`games` are those whose matches were counted. Several of them may word one reason or step differently."""
    all_labels = [Words(language, game).labels for game in games]

    def labelled(share: findings.Share, kind: Literal["reasons", "steps"], if_several: str) -> findings.Share:
        known = {labels[kind][share.name] for labels in all_labels if share.name in labels[kind]}
        return replace(share, label=if_several if len(known) > 1 else next(iter(known), share.name))

    def with_steps(leaving: findings.Leaving) -> findings.Leaving:
        return replace(leaving, steps=[labelled(step, "steps", step.name) for step in leaving.steps])

    by_the_rules = translator(language).render(_BY_THE_RULES)
    return replace(
        found,
        endings=[labelled(ending, "reasons", by_the_rules) for ending in found.endings],
        timeouts=with_steps(found.timeouts),
        resignations=with_steps(found.resignations),
    )
