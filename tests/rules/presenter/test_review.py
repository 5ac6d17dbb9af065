import msgspec

from meadhall.engine.log.entries import Act, read_entries
from meadhall.engine.matches.match import Match
from meadhall.engine.records.record import read_record
from meadhall.engine.registry import load_game
from meadhall.translations.languages import translator
from meadhall_rules.presenter.review import relabelled
from tests.stats.tallies import WALHALLA, played

NAMES = ["Ada", "Bo", "Cy"]


def test_each_label_is_the_one_that_the_seat_was_offered_and_nothing_else_changes():
    game = load_game(WALHALLA)
    log = read_record(bytes(played(["p-a", "p-b", "p-c"], WALHALLA, script={30: "abort"}).record)).stored_entries()
    match, french = Match.replayed(game, log[:1], game.components), translator("fr", game)
    stored, wanted = [], []
    for entry, data in zip(read_entries(game, log)[1:], log[1:], strict=True):
        if isinstance(act := entry.command, Act):
            action = msgspec.to_builtins(act.action)
            label = french.render(act.action.label(match.position.state, act.seat), NAMES)
            of_old_rules = {"type": "no_longer_known", "label": "As stored"}
            decision = {"version": match.version, "seat": act.seat, "chances": [0.5, 0.25, 0.25]}
            decision["suggested"] = of_old_rules if match.version % 2 else None
            stored.append(decision | {"played": action | {"label": "As stored"}})
            wanted.append(decision | {"played": action | {"label": label}})
        match.catch_up([data])
    review = msgspec.json.encode({"status": "done", "decisions": stored})
    served = relabelled(review, Match.replayed(game, log[:1], game.components), log, NAMES, french)
    assert len(wanted) > 20
    assert served == msgspec.json.encode({"status": "done", "decisions": wanted})
