"""Recipes, their embeddings, the change counter and the pace of calls to Spoonacular."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "recipes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("change", sa.BigInteger, nullable=False, index=True),
        sa.Column("origin", sa.Text, nullable=False, index=True),
        sa.Column("sort_title", sa.Text),
        sa.Column("entry_version", sa.Text, index=True),
        sa.Column("entry", sa.Text),
        sa.Column("body", sa.Text),
        sa.Index("ix_recipes_by_title", "sort_title", "id"),
    )
    op.create_table(
        "recipe_vectors",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("change", sa.BigInteger, nullable=False, index=True),
        sa.Column("vector", sa.LargeBinary, nullable=False),
    )
    changes = op.create_table("cookbook_changes", sa.Column("last", sa.BigInteger, nullable=False))
    op.bulk_insert(changes, [{"last": 0}])
    pace = op.create_table("spoonacular_pace", sa.Column("next_at", sa.Double, nullable=False))
    op.bulk_insert(pace, [{"next_at": 0}])
