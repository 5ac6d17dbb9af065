"""The figures of the page's Balance section.

python -m tests.games.walhalla.balance [--players N] [--matches N] [--strips JSON] [--bot LEVEL] [--components FILE]
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from benchmarks.rules.bot_strength import wilson
from meadhall.bots.simulation import play_match
from meadhall.engine.definition.components import edited_components
from meadhall.engine.definition.parts import tag_of
from meadhall.games.walhalla import GAME
from meadhall.games.walhalla.events import invasion as events
from meadhall.games.walhalla.events import scoring as scoring_events
from meadhall.games.walhalla.model.coast import coast_of
from meadhall.games.walhalla.model.state import terrains_held
from meadhall.games.walhalla.rules.scoring import majority_points
from meadhall.games.walhalla.views.tally import SIDES


def cards_used(event):
    match event:
        case scoring_events.CardsShown():
            return event.choice.cards()
        case events.AxePlayed():
            return ["axe"]
        case events.ShieldPlayed():
            return ["shield"]
    return []


def card_points(log, effects):
    """What each Tribute scored, and what each seat's Banners added to its prizes, all else being as it was."""
    points, banners, land, strips = Counter(), {}, {}, {}
    for event in log:
        match event:
            case events.LandLaid():
                strips = {strip.id: strip for strip in event.strips}
                coast = coast_of(event.strips)
            case events.VikingLanded():
                land[event.space] = event.viking
            case scoring_events.LandCleared():
                land, banners = {space: land[space] for space in land if space not in event.spaces}, {}
            case scoring_events.CardsShown():
                banners[event.seat] = event.choice.banners
                for terrain in event.choice.tributes:
                    points[f"tribute_{terrain}"] += (
                        terrains_held(land, coast, event.seat).count(terrain) * effects.tribute_points
                    )
            case scoring_events.StripScored():
                strip = strips[event.strip]
                for seat, placed in banners.items():
                    without = list(event.presence)
                    without[seat] -= effects.banner_presence * placed.count(strip.id)
                    points["banner"] += event.points[seat] - majority_points(without, strip.high, strip.low)[seat]
    return points


def study(setup, bot, matches):
    wins, totals, drawn, used, happened = Counter(), Counter(), Counter(), Counter(), Counter()
    lengths, earned = [], Counter()
    for number in range(matches):
        played = play_match(GAME, setup, [bot] * setup.players, f"balance/{number}")
        log, ranks = played.position.events, played.result.ranks
        lengths.append(played.actions)
        happened.update(map(tag_of, log))
        drawn.update(event.card for event in log if isinstance(event, events.CardDrawn))
        used.update(card for event in log for card in cards_used(event))
        earned.update(card_points(log, setup.components.effects))
        for figures, rank in zip(GAME.tally(played.position.state, log), ranks, strict=True):
            wins[figures.side] += (rank == 1) / ranks.count(1)
            totals.update(figures.points | figures.numbers | {"score": sum(figures.points.values())})
    for side in SIDES[: setup.players]:
        print(f"{side} wins {wilson(wins[side], matches)}")
    print(f"actions: mean {sum(lengths) / matches:.0f}, most {max(lengths)}")
    print("a seat:", ", ".join(f"{key} {total / matches / setup.players:.1f}" for key, total in totals.items()))
    print("played of those drawn:", ", ".join(f"{card} {used[card] / drawn[card]:.0%}" for card in sorted(drawn)))
    print("points a card played:", ", ".join(f"{card} {earned[card] / used[card]:.1f}" for card in sorted(+earned)))
    print("a match:", ", ".join(f"{tag} {count / matches:.1f}" for tag, count in sorted(happened.items())))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--strips", type=json.loads, default=[6, 6, 6])
    parser.add_argument("--bot", default="easy")
    parser.add_argument("--components", type=Path, help="a TOML file of values to lay over the game's own")
    args = parser.parse_args()
    components = edited_components(GAME.components, args.components) if args.components else None
    study(GAME.setup(args.players, {"strips": args.strips}, components=components), args.bot, args.matches)


if __name__ == "__main__":
    main()
