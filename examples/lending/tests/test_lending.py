from datetime import date

import pytest

from lending import compute_due_date, compute_fine


def test_a_loan_is_due_after_two_weeks():
    assert compute_due_date(date(2026, 3, 1)) == date(2026, 3, 15)


def test_each_late_day_costs_two():
    assert compute_fine(date(2026, 3, 15), date(2026, 3, 18)) == 6


@pytest.mark.parametrize("returned", [date(2026, 3, 25), date(2026, 9, 1)])
def test_the_fine_is_capped(returned):
    assert compute_fine(date(2026, 3, 15), returned) == 20
