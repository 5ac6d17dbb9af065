"""The main answers as SVG charts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from itertools import groupby

from meadhall.analysis import findings
from meadhall.analysis.charts import Reading, Row, amount_of, histogram, interval_chart, line_chart
from meadhall.analysis.estimates import Rate
from meadhall.analysis.moves import Play
from meadhall.analysis.notation import Notation
from meadhall.analysis.spread import Spread
from meadhall.analysis.svg import Wording, number, percent
from meadhall.engine import AnyGame
from meadhall.engine.definition.figures import Figure
from meadhall.errors import allowed, invalid_parameter
from meadhall.presenting import DELETED_PLAYER
from meadhall.text.phrases import Phrase, say, sentences, with_commas
from meadhall.text.translator import ENGLISH
from meadhall.translations.languages import translator
from meadhall_stats.questions import activity, balance, moves, players, waits
from meadhall_stats.selection import TRAITS, Filters
from meadhall_stats.statistics import Statistics
from meadhall_stats.words import Words, with_endings

MOST_ROWS = 24
MOST_GROUPS = 8
_NEEDED = say("Needed for this chart.")
_WINNERS, _LOSERS = say("Winners"), say("Losers")


@dataclass(frozen=True)
class Wish:
    statistics: Statistics
    filters: Filters
    player: str | None = None
    figure: str | None = None
    language: str = "en"
    is_own: bool = False
    """The player asks, and may see their private matches."""

    @property
    def game(self) -> AnyGame:
        games = self.statistics.runtime.games
        if self.filters.game is None:
            raise invalid_parameter("game", sentences([_NEEDED, allowed(games.by_id)]))
        return games.get(self.filters.game)

    @cached_property
    def words(self) -> Words:
        return Words(self.language, self.game if self.filters.game else None)

    @cached_property
    def notation(self) -> Notation:
        return Notation(translator(self.language))

    def filters_with_a_game(self) -> Filters:
        """Refuses a wish that names none."""
        return replace(self.filters, game=self.game.id)

    def said(self, phrase: Phrase) -> str:
        return self.notation.words(phrase)

    def titled(self, title: Phrase | str) -> str:
        """A `str` is a figure's title, and in the reader's language already."""
        words = self.said(title) if isinstance(title, Phrase) else title
        if not self.filters.game:
            return words
        # Only English is known to have no capitals after a colon: German has them in its nouns.
        words = words[:1].lower() + words[1:] if self.language == ENGLISH.language else words
        # Translators: the title of a chart. {title} begins with a capital.
        return self.said(say("{game}: {title}", game=self.game.name, title=words))

    def figure_of(self, kind: str) -> Figure | None:
        """The one that was asked for, or else the game's first of that kind."""
        declared = {figure.key: figure for figure in self.words.titled(self.game.figures) if figure.kind == kind}
        if self.figure is not None and self.figure not in declared:
            known = say("Allowed for {game}: {values}.") if declared else say("Allowed for {game}: none.")
            raise invalid_parameter("figure", known.filled(game=self.game.id, values=with_commas(list(declared))))
        return declared[self.figure] if self.figure else next(iter(declared.values()), None)

    def lengths(self) -> findings.Lengths:
        found = balance.conclude(self.statistics.database, self.filters, "lengths", findings.lengths)
        games = [self.game] if self.filters.game else self.statistics.runtime.games.by_id.values()
        return with_endings(found, self.language, games)

    def intervals(
        self,
        title: Phrase | str,
        note: Phrase,
        rows: Sequence[Row],
        wording: Wording = percent,
        legend: Sequence[str] = (),
    ) -> str:
        return interval_chart(self.titled(title), self.said(note), rows, wording, legend, self.notation)

    def histogram(self, title: Phrase, spread: Spread, unit: str, counted: str = "matches") -> str:
        return histogram(self.titled(title), spread, unit, counted, self.notation)


def _leaderboard(wish: Wish) -> str:
    filters = wish.filters_with_a_game()
    ask = partial(players.leaderboard, filters=filters, provisional=None, offset=0, limit=20)
    leaders = wish.statistics.database.read(ask)
    is_season = any(one.performance is not None for one in leaders)
    rows = [
        Row(
            one.name + " ?" * one.provisional,
            [Reading(one.performance or 0) if is_season else Reading(one.rating or 0, one.rating_low, one.rating_high)],
            [one.played if is_season else one.rated_matches],
        )
        for one in leaders
        if one.performance is not None or not is_season
    ]
    note = say("Rating, with its 95% interval. A ? marks a provisional one.")
    if is_season:
        note = say("Performance in the selected matches. A ? marks a provisional rating.")
    return wish.intervals(say("The best players"), note, rows, "{:.0f}".format)


def _rating(wish: Wish) -> str:
    if wish.player is None:
        raise invalid_parameter("player", sentences([_NEEDED, say("Allowed: {kind}.", kind=say("a player's id"))]))
    person = wish.statistics.person(wish.player)
    title = say("{player} in {game}", player=DELETED_PLAYER if person.deleted else person.name, game=wish.game.name)
    ask = partial(players.rating_history, filters=replace(wish.filters, player=None), player=wish.player, before=None)
    steps = wish.statistics.database.read(partial(ask, limit=1000, with_private=wish.is_own)).items[::-1]
    line = [(place, Reading(step.rating, step.rating_low, step.rating_high)) for place, step in enumerate(steps, 1)]
    note = say("Rating after each rated match, with its 95% interval.")
    if steps:
        first, last = (wish.notation.day(date.fromisoformat(step.ended_at[:10])) for step in (steps[0], steps[-1]))
        note = say("Rating after each rated match, with its 95% interval, {first} to {last}.", first=first, last=last)
    return line_chart(wish.said(title), wish.said(note), {"rating": line}, notation=wish.notation)


def _sides(wish: Wish) -> str:
    filters = wish.filters_with_a_game()
    groups = balance.side_groups(wish.statistics.database, filters)
    least = min(sorted((group.matches for group in groups), reverse=True)[:MOST_GROUPS], default=0)
    rows = []
    for group in [group for group in groups if group.matches >= least][:MOST_GROUPS]:
        options = [wish.words.option(key, value) for key, value in group.options.items()]
        rows.append(Row(wish.said(with_commas([amount_of(group.players, "players", wish.notation), *options]))))
        rows += [_rate_row(side.label, side.wins, group.fair_share) for side in wish.words.sides(group).sides]
    return wish.intervals(say("Win rate by side"), say("With 95% intervals. The dashed line is a fair share."), rows)


def _commonest_picks(wish: Wish) -> tuple[Figure | None, list[findings.Pick], bool]:
    """And whether there are further ones."""
    figure, found = wish.figure_of("picks"), balance.picks(wish.statistics.database, wish.filters, wish.game.figures)
    picks = sorted((pick for pick in found if figure and pick.figure == figure.key), key=lambda pick: -pick.wins.total)
    return figure, list(map(wish.words.pick, picks[:MOST_ROWS])), len(picks) > MOST_ROWS


def _picks(wish: Wish) -> str:
    figure, common, has_more = _commonest_picks(wish)
    rows = [
        _rate_row(pick.label, pick.wins, _of_all(pick))
        for pick in sorted(common, key=lambda pick: -(pick.wins.value or 0))
    ]
    shown = say("Win rate of the seats with each, with 95% intervals.")
    if has_more:
        shown = say("Win rate of the seats with each of the {most} commonest, with 95% intervals.", most=MOST_ROWS)
    note = sentences([shown, say("The dashed line is that of all seats.")])
    return wish.intervals(figure.title if figure else say("Picks"), note, rows)


def _lifts(wish: Wish) -> str:
    figure, common, _ = _commonest_picks(wish)
    rows = [
        Row(pick.label, [pick.lift, pick.adjusted_lift], [pick.wins.total], 0)
        for pick in sorted(common, key=lambda pick: -(pick.adjusted_lift.value or 0))
    ]
    note = say("What each adds to the win rate, with 95% intervals.")
    legend = [wish.said(say("Plain")), wish.said(say("Adjusted for rating"))]
    return wish.intervals(figure.title if figure else say("Picks"), note, rows, percent, legend)


def _plays(wish: Wish) -> str:
    found = moves.plays(wish.statistics.database, wish.filters, wish.game)
    common, rows = sorted(found, key=lambda play: -play.times)[:MOST_ROWS], []
    for step, plays in groupby((play for play in found if play in common), lambda play: play.step):
        rows += [
            Row(wish.words.step(step)),
            *(_rate_row(wish.words.action(play.type), play.wins, _of_all(play)) for play in plays),
        ]
    shown = say("Win rate of the seats with each, with 95% intervals.")
    note = sentences([shown, say("The dashed line is that of all seats at the step.")])
    return wish.intervals(say("What is played"), note, rows)


def _steps(wish: Wish) -> str:
    steps = moves.efforts(wish.statistics.database, wish.filters_with_a_game()).steps
    total = sum(one.thinking_s for one in steps)
    rows = [
        Row(wish.words.step(one.step), [Reading(one.thinking_s / total)], [one.decisions])
        for one in steps
        if one.thinking_s
    ]
    return wish.intervals(say("Where the time goes"), say("Each step's share of people's thinking time."), rows)


def _points(wish: Wish) -> str:
    finding = partial(findings.points, figures=wish.game.figures)
    found = wish.words.points(balance.conclude(wish.statistics.database, wish.filters, "points", finding))
    rows = [
        Row(source.title, [source.winners, source.losers], [source.winners.count, source.losers.count])
        for source in found.points or found.numbers
    ]
    title = say("Where points come from") if found.points else say("Winners and losers")
    legend = [wish.said(_WINNERS), wish.said(_LOSERS)]
    return wish.intervals(title, say("Mean for a seat, with 95% intervals."), rows, number, legend)


def _series(wish: Wish) -> str:
    figure, finding = wish.figure_of("series"), partial(findings.series, figures=wish.game.figures)
    found = balance.conclude(wish.statistics.database, wish.filters, "series", finding)
    rounds: Sequence[findings.Round] = next((one.rounds for one in found if figure and one.key == figure.key), [])
    lines = {
        wish.said(_WINNERS): [(one.round, one.winners) for one in rounds],
        wish.said(_LOSERS): [(one.round, one.losers) for one in rounds],
    }
    title = wish.titled(figure.title if figure else say("Round by round"))
    note = wish.said(say("Mean for a seat by round, with 95% intervals."))
    return line_chart(title, note, lines, notation=wish.notation)


def _endings(wish: Wish) -> str:
    rows = [_rate_row(ending.label.replace("_", " "), ending.share) for ending in wish.lengths().endings]
    return wish.intervals(say("How matches end"), say("Share of matches, with 95% intervals."), rows)


def _activity(wish: Wish) -> str:
    found, notation = activity.activity(wish.statistics.database, wish.filters), wish.notation
    lines = {
        wish.said(say("Matches")): [(one.day.toordinal(), Reading(one.matches)) for one in found.days],
        wish.said(say("Active players")): [(one.day.toordinal(), Reading(one.players)) for one in found.days],
    }
    note = say(
        "{matches} and {players} in all. Days are in UTC.",
        matches=amount_of(found.matches, "matches", notation),
        players=amount_of(found.players, "players", notation),
    )
    title = wish.titled(say("Matches and players a day"))
    return line_chart(
        title,
        wish.said(note),
        lines,
        lambda day: notation.day(date.fromordinal(int(day))),
        from_zero=True,
        notation=notation,
    )


def _retention(wish: Wish) -> str:
    found = activity.retention(wish.statistics.database, wish.filters)
    rows = [
        _rate_row(wish.said(say("The next day")), found.within_1_day),
        _rate_row(wish.said(say("Within 7 days")), found.within_7_days),
        _rate_row(wish.said(say("Within 30 days")), found.within_30_days),
    ]
    return wish.intervals(say("New players who come back"), say("With 95% intervals."), rows)


def _queue(wish: Wish) -> str:
    if refused := [name for name in TRAITS if getattr(wish.filters, name) is not None]:
        raise invalid_parameter(refused[0], say("Allowed for every chart but this one."))
    matched = waits.queue(wish.statistics.database, wish.filters).matched_wait_s
    return wish.histogram(say("Waiting for a match"), matched, "seconds", "tickets")


def _of_all(one: findings.Pick | Play) -> float:
    """The win rate of the seats with it and without."""
    return (one.wins.count + one.wins_without.count) / one.picked.total


def _rate_row(label: str, share: Rate, reference: float | None = None) -> Row:
    return Row(label, [share], [share.total], reference)


CHARTS: dict[str, Callable[[Wish], str]] = {
    "leaderboard": _leaderboard,
    "rating": _rating,
    "sides": _sides,
    "picks": _picks,
    "lifts": _lifts,
    "plays": _plays,
    "steps": _steps,
    "points": _points,
    "series": _series,
    "decisions": lambda wish: wish.histogram(say("Decisions in a match"), wish.lengths().decisions, "decisions"),
    "minutes": lambda wish: wish.histogram(say("How long matches last"), wish.lengths().minutes, "minutes"),
    "endings": _endings,
    "activity": _activity,
    "retention": _retention,
    "queue": _queue,
}
