"""A tournament, its rounds and its standings, as they are shown."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, TypedDict

from meadhall.moments import rfc3339
from meadhall.pacing import paced
from meadhall.players.directory import Identity, names_among
from meadhall.players.shown_names import tidied
from meadhall.presenting import Moment, about, show_moment
from meadhall.streams import keys
from meadhall_matchmaking.matches import known_matches
from meadhall_matchmaking.routes.replies import TermsFields, show_terms
from meadhall_matchmaking.storage.lobby import Lobby
from meadhall_matchmaking.tournaments.events import Format, Outcome, WhyOut
from meadhall_matchmaking.tournaments.points import shown_shares
from meadhall_matchmaking.tournaments.standings import Standing
from meadhall_matchmaking.tournaments.state import Status, Table, Tournament

EntrantStatus = Literal["playing", "eliminated"] | WhyOut


class OwnPlaceReply(TypedDict):
    status: EntrantStatus
    rank: int | None
    match_url: Annotated[str | None, about("Of your match that is running.")]


class TournamentReply(TermsFields):
    id: str
    version: Annotated[int, about("Rises with every change. Give it as `after`, with `wait`, to hear of the next.")]
    name: str
    host: str
    host_name: str
    format: Format
    players: Annotated[int, about("The size of a table.")]
    status: Status
    reason: Annotated[str | None, about("Why it ended early: `too_few_players`, `host`, `operator` or `expired`.")]
    paused: bool
    round: Annotated[int, about("The latest that has been paired; 0 before the first.")]
    rounds: Annotated[int | None, about("How many there will be, where that is known.")]
    entrants: Annotated[int, about("Without those who have left.")]
    max_players: int
    break_s: int
    duration_s: int | None
    repeat_every_s: int | None
    next: Annotated[str | None, about("The id of the next of its series.")]
    seed: Annotated[str, about("Of the pairing.")]
    invitation_code: str | None
    created_at: Moment
    starts_at: Moment | None
    started_at: Moment | None
    next_round_at: Annotated[Moment | None, about("During a break.")]
    ends_at: Annotated[Moment | None, about("When an arena stops pairing.")]
    ended_at: Moment | None
    me: Annotated[OwnPlaceReply | None, about("Null unless the caller has joined.")]


class TournamentTableReply(TypedDict):
    players: Annotated[list[str], about("By seat.")]
    names: list[str]
    match: str | None
    match_url: Annotated[str | None, about("Once the match can be played.")]
    status: Literal["waiting", "running", "cancelled"] | Outcome
    ranks: list[int] | None
    points: list[float] | None
    absent: list[str]


class RoundReply(TypedDict):
    round: int
    tables: list[TournamentTableReply]
    byes: list[str]
    bye_names: list[str]


class TournamentStandingReply(TypedDict):
    rank: Annotated[int, about("Equals share one.")]
    player: str
    name: str
    is_bot: bool
    points: float
    tie_breaks: Annotated[dict[str, float], about("In the order in which they count.")]
    played: int
    status: EntrantStatus


def show_tournament(
    lobby: Lobby, tournament: Tournament, viewer: str | None, ranked: Sequence[Standing] = ()
) -> TournamentReply:
    plan, played = tournament.plan, len(tournament.rounds)
    rounds = played + len(tournament.reserve) if plan.format == "round_robin" and played else tournament.planned_rounds
    is_in_break = (
        plan.break_s and plan.format != "arena" and played and not (tournament.unfinished or tournament.is_over)
    )
    return {
        "id": tournament.id,
        "version": tournament.version,
        "name": tidied(plan.name),
        "host": plan.host,
        "host_name": names_among({plan.host: lobby.identity(plan.host)})[plan.host],
        "format": plan.format,
        "players": plan.sizes.wanted,
        **show_terms(plan.terms),
        "status": tournament.status,
        "reason": tournament.reason,
        "paused": tournament.paused_at is not None,
        "round": played,
        "rounds": rounds or plan.rounds,
        "entrants": len(tournament.active),
        "max_players": plan.most_players,
        "break_s": plan.break_s,
        "duration_s": plan.duration_s or None,
        "repeat_every_s": plan.repeat_every_s,
        "next": tournament.next,
        "seed": tournament.seed,
        "invitation_code": tournament.invitation_code,
        "created_at": rfc3339(tournament.created_at),
        "starts_at": show_moment(plan.starts_at),
        "started_at": show_moment(tournament.started_at),
        "next_round_at": rfc3339(tournament.last_result_at + 1000 * plan.break_s) if is_in_break else None,
        "ends_at": show_moment(tournament.ends_at),
        "ended_at": show_moment(tournament.ended_at),
        "me": _own_place(lobby, tournament, viewer, ranked) if viewer in tournament.entrants and viewer else None,
    }


def show_rounds(lobby: Lobby, tournament: Tournament, numbers: range) -> list[RoundReply]:
    """With two reads of Redis, however many they are."""
    rounds = {number: tournament.rounds[number - 1] for number in numbers}
    tables = [table for played in rounds.values() for table in played.tables]
    people = [
        *(one for played in rounds.values() for one in played.byes),
        *(one for table in tables for one in table.paired),
    ]
    names = names_among(_identities(lobby, people))
    playable = {
        known.id for known, _ in known_matches.load(lobby, [one.match for one in tables if one.match and not one.end])
    }
    return [
        {
            "round": number,
            "tables": [
                _show_table(tournament, table, names, table.match in playable) for table in paced(played.tables)
            ],
            "byes": played.byes,
            "bye_names": [names[one] for one in played.byes],
        }
        for number, played in paced(rounds.items())
    ]


def show_standings(lobby: Lobby, tournament: Tournament, ranked: Sequence[Standing]) -> list[TournamentStandingReply]:
    statuses = [_status(tournament, one.player, one) for one in ranked]
    people = _identities(lobby, [one.player for one in ranked])
    names, bots = names_among(people), {one.id for one in people.values() if one and one.is_bot}
    return [
        {
            "rank": one.rank,
            "player": one.player,
            "name": names[one.player],
            "is_bot": one.player in bots,
            "points": one.points,
            "tie_breaks": one.tie_breaks,
            "played": one.played,
            "status": status,
        }
        for one, status in zip(ranked, statuses, strict=True)
    ]


def _show_table(tournament: Tournament, table: Table, names: dict[str, str], is_playable: bool) -> TournamentTableReply:
    end, match_id = table.end, table.match if is_playable or table.end or tournament.is_over else None
    return {
        "players": table.players,
        "names": [names[player] for player in table.players],
        "match": match_id,
        "match_url": match_id and keys.match_url(tournament.plan.terms.game, match_id),
        "status": end.outcome if end else "cancelled" if tournament.is_over else "running" if match_id else "waiting",
        "ranks": list(end.ranks) if end and end.ranks else None,
        "points": shown_shares(table) if end else None,
        "absent": list(end.absent) if end else [],
    }


def _own_place(lobby: Lobby, tournament: Tournament, player: str, ranked: Sequence[Standing]) -> OwnPlaceReply:
    own = next((one for one in ranked if one.player == player), None)
    status = _status(tournament, player, own)
    playable = known_matches.load(lobby, list(filter(None, [tournament.match_of(player)])))
    url = next((keys.match_url(now.game, now.match) for _, now in playable if now.result is None), None)
    return {"status": status, "rank": own.rank if own and tournament.rounds else None, "match_url": url}


def _status(tournament: Tournament, player: str, standing: Standing | None) -> EntrantStatus:
    return tournament.entrants[player].out or ("eliminated" if standing and standing.is_eliminated else "playing")


def _identities(lobby: Lobby, players: Iterable[str]) -> dict[str, Identity | None]:
    among = list(set(players))
    return dict(zip(among, lobby.get_each([keys.identity(one) for one in among], Identity), strict=True))
