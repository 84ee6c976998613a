"""One request a second, among all replicas."""

import time

import sqlalchemy as sa

# A little over the second, since requests do not all take equally long to arrive.
_INTERVAL_SECONDS = 1.1
_LONGEST_WAIT_SECONDS = 2.5

_pace = sa.Table("spoonacular_pace", sa.MetaData(), sa.Column("next_at", sa.Double))


def book_turn(connection: sa.Connection) -> float | None:
    """The seconds to wait before sending, or None if the queue is too long to join."""
    booked: float = connection.execute(sa.select(_pace.c.next_at).with_for_update()).scalar_one()
    now = time.time()
    wait = max(booked - now, 0)
    if wait > _LONGEST_WAIT_SECONDS + _INTERVAL_SECONDS:
        wait = 0  # No turn is booked so far ahead: the clock was put back.
    elif wait > _LONGEST_WAIT_SECONDS:
        return None
    connection.execute(sa.update(_pace).values(next_at=now + wait + _INTERVAL_SECONDS))
    return wait
