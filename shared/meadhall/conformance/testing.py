"""The suite as a pytest test. Only this module needs pytest."""

from collections.abc import Callable, Sequence

import pytest

from meadhall.conformance.failure import Nonconformance
from meadhall.conformance.suite import Case, cases_of, check_case
from meadhall.engine import AnyGame


def conformance_test(game: AnyGame, seeds: Sequence[int | str] = (0,)) -> Callable[[Case, int | str], None]:
    """Give the result a name that begins with `test_`. It runs once for each case and seed."""

    @pytest.mark.parametrize("seed", seeds)
    @pytest.mark.parametrize("case", cases_of(game), ids=str)
    def test(case: Case, seed: int | str) -> None:
        try:
            check_case(case, seed)
        except Nonconformance as failure:
            raise pytest.fail.Exception(str(failure), pytrace=False) from None

    return test
