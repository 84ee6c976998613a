"""The pantry, the plan and the shopping list."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _owner() -> sa.Column[str]:
    to_user = sa.ForeignKey("users.id", ondelete="CASCADE")
    return sa.Column("user_id", sa.Text, to_user, primary_key=True, nullable=False)


def upgrade() -> None:
    op.create_table(
        "pantry_items",
        _owner(),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("amount", sa.Text),
        sa.Column("expires", sa.Date),
        sa.Column("share_left", sa.Text, nullable=False),
    )
    op.create_table(
        "cookings",
        _owner(),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("recipe_id", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("planned_day", sa.Date),
        sa.Column("taken", sa.JSON, nullable=False),
        sa.Column("cooked_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "plan_days",
        _owner(),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("recipe_id", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("planned_on", sa.Date, nullable=False),
        sa.Column("servings", sa.Integer),
        sa.Column("locked", sa.Boolean, nullable=False),
        sa.Column("cooked", sa.Boolean, nullable=False),
        sa.Column("query", sa.Text, nullable=False),
        sa.Column("max_minutes", sa.Integer),
        sa.Column("passed_over", sa.JSON, nullable=False),
    )
    op.create_table(
        "list_marks",
        _owner(),
        sa.Column("food", sa.Text, primary_key=True),
        sa.Column("added", sa.JSON, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("bought", sa.JSON, nullable=False),
        sa.Column("until", sa.Date),
    )
