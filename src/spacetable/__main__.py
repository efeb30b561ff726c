"""`python -m spacetable` is the `spacetable` command."""

from spacetable.cli.main import main

main()
