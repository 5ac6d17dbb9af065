from meadhall.games.obscura_tempora.events.attacks import Clash
from meadhall.games.obscura_tempora.events.reinforcements import Trade
from meadhall.text.phrases import render


def test_the_helpers_of_the_first_release_still_give_english():
    from meadhall.games.obscura_tempora.wording import a_thing, money_worth, spoken

    assert (a_thing("abbey"), spoken("town-2")) == ("an abbey", "town 2")
    assert [render(money_worth(iter(cards))) for cards in ([], [2, 3])] == ["no money", "5 florins (2 and 3)"]
    assert render(Clash(0, 1, "town-2").told("{defender}: {site} {n}", n=1), ["Ada", "Bo"]) == "Bo: town 2 1"
    assert render(Trade(0, 1, "port", "militia").told("{give} for {want}"), ["Ada", "Bo"]) == "a port for militia"
