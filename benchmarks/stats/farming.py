"""How soon simulated honest players are established, and what each way of farming a rating achieves.

python -m benchmarks.stats.farming [--runs 20]
"""

import argparse
from statistics import median, quantiles

from tests.stats.ledger.society import SCHEMES, Society, a_patient_ring_of, farm

ROUNDS = FARMED = 60
SERVERS = {
    "8 friends, duels": (8, 2, False),
    "100 players, duels at random": (100, 2, False),
    "100 players, duels by rating": (100, 2, True),
    "100 players, tables of four": (100, 4, False),
}


def honest_players(runs: int) -> None:
    print(f"{'On a new server':<34}median  9 in 10   established after {ROUNDS}: all, best tenth   best rating")
    for name, (people, seats, by_rating) in SERVERS.items():
        took, kept, kept_by_best, tops = [], [], [], []
        for seed in range(runs):
            society = Society(seed)
            everybody = society.join(people)
            society.mingle(everybody, ROUNDS, seats, by_rating)
            took += [society.established_after.get(one, ROUNDS) for one in everybody]
            ranked = sorted(everybody, key=lambda one: -society.standings[one].skill.rating)
            kept += [society.established(one) is not None for one in ranked]
            kept_by_best += kept[-people:][: max(1, people // 10)]
            tops.append(max(society.established(one) or 0 for one in everybody))
        shares = "".join(f"{sum(found) / len(found):14.1%}" for found in (kept, kept_by_best))
        print(f"{name:<34}{median(took):6.0f}{quantiles(took, n=10)[-1]:9.0f}{shares}{median(tops):24.0f}")


def schemes(runs: int) -> None:
    print(f"\n{FARMED} farmed wins: runs in which the farmer was ever established, and at most at what rating")
    print(f"{'':<34}{'rating':>7}{'a newcomer':>20}{'established before':>26}")
    patient = {f"a patient ring of {size}": a_patient_ring_of(size) for size in (5, 30)}
    for name, scheme in (SCHEMES | patient).items():
        ratings, fresh, sleepers = [], [], []
        for seed in range(runs):
            society = Society(seed)
            (farmer,), (sleeper,) = society.join(), society.join(strength=1500)
            fresh.append(farm(society, farmer, scheme, FARMED))
            ratings.append(society.standings[farmer].skill.rating)
            society.mingle([sleeper, *society.join(19)], 20)
            sleepers.append(farm(society, sleeper, scheme, FARMED))
        print(f"{name:<34}{median(ratings):7.0f}{_outcome(fresh):>20}{_outcome(sleepers):>26}")


def _outcome(reached: list[float | None]) -> str:
    found = list(filter(None, reached))
    return f"{len(found)}: {median(found):.0f} to {max(found):.0f}" if found else "never"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=20)
    runs = parser.parse_args().runs
    honest_players(runs)
    schemes(runs)


if __name__ == "__main__":
    main()
