"""Words for the terminal."""

from collections.abc import Iterable

from rich.console import Console

from spacetable import Match
from spacetable.engine import Catalogue, Message

CATALOGUE = Catalogue("spacetable.engine", "spacetable.cli")
say = CATALOGUE.say


def show(text: str = "", style: str | None = None, end: str = "\n") -> None:
    """Print `text` as it is: players' names are in it, so nothing counts as markup."""
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    console.print(text, style=style, end=end)


def tell(match: Match, events: Iterable[Message]) -> None:
    for event in events:
        show(match.game.catalogue().word(event, match.names).message)
