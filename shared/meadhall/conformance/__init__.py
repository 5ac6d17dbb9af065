"""The contract that every game must keep, and a helper for a game's own tests. Needs no test runner."""

from meadhall.conformance.failure import Nonconformance
from meadhall.conformance.scene import Scene
from meadhall.conformance.suite import Case, cases_of, check_case, check_game

__all__ = ["Case", "Nonconformance", "Scene", "cases_of", "check_case", "check_game"]
