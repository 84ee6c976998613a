"""People, their threads, and what guards the service."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _owner(*, primary_key: bool) -> sa.Column[str]:
    to_user = sa.ForeignKey("users.id", ondelete="CASCADE")
    return sa.Column("user_id", sa.Text, to_user, primary_key=primary_key, nullable=False)


def _in_thread() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["user_id", "thread_id"], ["threads.user_id", "threads.id"], ondelete="CASCADE"
    )


def upgrade() -> None:
    op.create_table(
        "users",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("people", sa.JSON, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
    )
    op.create_table(
        "threads",
        _owner(primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("title", sa.Text),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("guests", sa.JSON, nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "turns",
        sa.Column("run_id", sa.Text, primary_key=True),
        _owner(primary_key=False),
        sa.Column("thread_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("message", sa.Text, nullable=False),
        sa.Column("response", sa.Text, nullable=False),
        sa.Column("cards", sa.JSON, nullable=False),
        sa.Column("tools_called", sa.JSON, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        _in_thread(),
        sa.UniqueConstraint("user_id", "thread_id", "number", name="turns_in_order"),
    )
    op.create_table(
        "confirmations",
        _owner(primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("thread_id", sa.Text, nullable=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("allergen", sa.Text, nullable=False),
        sa.Column("guest", sa.Boolean, nullable=False),
        _in_thread(),
    )
    op.create_table(
        "favourites",
        _owner(primary_key=True),
        sa.Column("recipe_id", sa.Text, primary_key=True),
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("holder", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "failures",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Column("last_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "leases",
        sa.Column("thread", sa.Text, primary_key=True),
        sa.Column("run_id", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_table(
        "turn_counts",
        sa.Column("cook", sa.Text, primary_key=True),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
