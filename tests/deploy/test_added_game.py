"""A game that is only installed, as those in games/ are, is served by the compose files as they stand."""

from tests.deploy.rig.deployment import Deployment
from tests.support.games import ROOT, install
from tests.support.people import ok, problem, start_match
from tests.support.waiting import eventually

GAME = "liars-dice"


def test_an_added_game_is_played_against_a_bot_and_counted(tmp_path):
    install(ROOT / "examples" / GAME, tmp_path / "site")
    (tmp_path / "compose").mkdir()
    with Deployment(tmp_path / "compose", games=[GAME]) as deployment:
        deployment.added_games = [tmp_path / "site"]
        ada = deployment.up(worker_reviews=0, worker_webhooks=0).person("Ada")
        result = ada.play_out(start_match([ada, "bot:easy"], GAME))["result"]
        (listed,) = eventually(lambda: ok(ada.get("/v1/stats/matches", game=GAME))["items"])
        assert (listed["result"], min(result["scores"])) == (result, 0)
        assert problem(ada.get("/v1/games/chess/matches/m0-x"), 404, "unknown_game")["detail"].endswith(f"{GAME}.")
