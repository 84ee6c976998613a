"""Numbers, dates and ids as a cook reads them."""

from datetime import date


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return " ".join(f"{number} {unit}" for number, unit in ((hours, "h"), (rest, "min")) if number)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def need_name(need: str) -> str:
    return need.replace("_", " ")


def short_date(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def day_name(day: date, today: date) -> str:
    return {0: "Today", 1: "Tomorrow"}.get((day - today).days) or short_date(day)
