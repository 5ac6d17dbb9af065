"""The operator's webhook for a tournament as a whole."""

from collections.abc import Sequence

from meadhall_matchmaking.notifications.operator_webhooks import tell_operator
from meadhall_matchmaking.storage.lobby import Transaction
from meadhall_matchmaking.tournaments.events import Ended, Event, RoundPaired, Started
from meadhall_matchmaking.tournaments.state import Tournament


def announce(tx: Transaction, before: Tournament, new: Sequence[Event]) -> None:
    """An arena's rounds are too many to tell of."""
    for event in new:
        is_round = isinstance(event, RoundPaired) and before.plan.format != "arena"
        if is_round or isinstance(event, Started | Ended):
            tell_operator(
                tx,
                "tournament_progressed",
                "A tournament has started, been paired or ended.",
                before.plan.host,
                tournament=before.id,
                game=before.plan.terms.game,
                status=event.status if isinstance(event, Ended) else "running",
                round=len(before.rounds) + is_round,
            )
