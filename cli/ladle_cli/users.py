"""`ladle users`: tokens that reach one user's data."""

import sys
from typing import Annotated

import typer

from ladle_cli.connection import DataDir, Port, Url, connected

app = typer.Typer(no_args_is_help=True, help="Issue and revoke tokens. Needs LADLE_API_TOKEN.")

_User = Annotated[str, typer.Argument(help="The user's id.")]


@app.command()
def add(user: _User, url: Url = None, port: Port = None, data_dir: DataDir = None) -> None:
    """Print a new token for a user."""
    with connected(url, port, data_dir) as ladle:
        print(ladle.issue_token(user).token)
    print("Keep it now: it cannot be shown again.", file=sys.stderr)


@app.command("list")
def list_users(url: Url = None, port: Port = None, data_dir: DataDir = None) -> None:
    """List who holds a token, and since when."""
    with connected(url, port, data_dir) as ladle:
        for holder in ladle.tokens().tokens:
            print(f"{holder.user_id}\t{holder.created_at:%Y-%m-%d}")


@app.command()
def revoke(user: _User, url: Url = None, port: Port = None, data_dir: DataDir = None) -> None:
    """Revoke all of a user's tokens. Their data stays."""
    with connected(url, port, data_dir) as ladle:
        ladle.revoke_tokens(user)
    print(f"Revoked the tokens of {user}.")
