"""Alembic's entry point for every service. `Database.migrate` supplies the connection."""

from alembic import context

attributes = context.config.attributes
context.configure(connection=attributes["connection"], version_table=attributes["table"])
context.run_migrations()
