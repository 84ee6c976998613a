"""`python -m ladle_cli` is the `ladle` command."""

from ladle_cli.main import main

main()
