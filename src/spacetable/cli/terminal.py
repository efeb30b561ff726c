"""Words for the terminal."""

from collections.abc import Iterable

from rich.console import Console

from spacetable import Match
from spacetable.engine import Catalogue, Message
from spacetable.engine.sketches import sketch_text

CATALOGUE = Catalogue("spacetable.engine", "spacetable.cli")
say = CATALOGUE.say


def show(text: str = "", style: str | None = None, end: str = "\n") -> None:
    """Print `text` as it is: players' names are in it, so nothing counts as markup."""
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    console.print(text, style=style, end=end)


def tell(match: Match, events: Iterable[Message]) -> None:
    for event in events:
        show(match.game.catalogue().word(event, match.names).message)
    # Spacetable's own games tell their endings as events, which another need not do.
    if (outcome := match.state.outcome) and not match.game.has_screen:
        show_sketch(match, None, has_secret=False)
        names = match.game.seat_names(match.names)
        winners = [names[seat] for seat in outcome.winners]
        show(say("winners", count=len(winners), names=winners).message, style="bold")


def show_sketch(match: Match, seat: int | None, *, has_secret: bool) -> None:
    show(f"\n{sketch_text(match.game, match.state, seat, match.names, has_secret=has_secret)}\n")
