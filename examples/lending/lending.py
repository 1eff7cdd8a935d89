from datetime import date, timedelta

DAILY_FINE = 2
MAX_FINE = 20


def compute_due_date(borrowed: date) -> date:
    return borrowed + timedelta(days=14)


def compute_fine(due: date, returned: date) -> int:
    days_late = max(0, (returned - due).days)
    return min(days_late * DAILY_FINE, MAX_FINE)
