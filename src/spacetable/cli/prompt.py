"""Asking a person at the terminal for an action."""

from itertools import groupby

from spacetable import IllegalAction, Match, hint
from spacetable.cli.terminal import say, show, show_sketch
from spacetable.engine import Message, Offer


class Quit(Exception):
    """The person has left the game."""


def take_turn(match: Match, seat: int, events: list[Message], *, has_secret: bool) -> None:
    """Show the position and the choices, and ask until a legal action has been played."""
    offers = match.game.offers(match.state, seat)
    show_sketch(match, seat, has_secret=has_secret)
    _show_choices(match, offers)
    name = match.game.seat_names(match.names)[seat]
    while True:
        typed = _ask(name)
        if typed in ("?", "help") or (not typed and len(offers) > 1):
            _show_choices(match, offers)
            continue
        if typed.lower() == "hint" and match.game.coach_type:
            advice = hint(match.game, match.state, seat, match.names)
            show(say("advice", action=advice.offer.action, why=advice.message).message)
            continue
        action = _meant(typed, offers)
        if not _is_sure(match, name, action, offers):
            continue
        try:
            match.play(action, seat, events)
        except IllegalAction as error:
            show(str(error), style="yellow")
        else:
            return


def _is_sure(match: Match, name: str, action: str, offers: list[Offer]) -> bool:
    warning = next((offer.warning for offer in offers if offer.action == action), None)
    if warning is None:
        return True
    show(match.game.catalogue().word(warning, match.names).message, style="yellow")
    show(say("are_you_sure").message, style="dim")
    return _ask(name).lower() in ("y", "yes")


def _ask(name: str) -> str:
    show(f"{name}> ", style="bold", end="")
    try:
        typed = " ".join(input().split())
    except (EOFError, KeyboardInterrupt):
        show()
        raise Quit from None
    if typed.lower() in ("q", "quit", "exit"):
        raise Quit
    return typed


def _meant(typed: str, offers: list[Offer]) -> str:
    """The action for what was typed: itself in any letter case, or Enter for the only one."""
    if not typed:
        return offers[0].action
    spellings = {word.lower(): word for offer in offers for word in offer.action.split()}
    return " ".join(spellings.get(word.lower(), word) for word in typed.split())


def _show_choices(match: Match, offers: list[Offer]) -> None:
    for piece, group in groupby(offers, key=lambda offer: offer.piece):
        targets = []
        for offer in group:
            if offer.target is None or offer.action != f"{piece} {offer.target}":
                label = match.game.catalogue().word(offer.label, match.names).message
                show(f"  {offer.action}: {label}", style="cyan")
            else:
                targets.append(offer.target)
        if targets:
            show(f"  {piece} {' | '.join(targets)}", style="cyan")
    several = "hint_coached" if match.game.coach_type else "hint_many"
    show(
        say("hint_one" if len(offers) == 1 else several, example=offers[0].action).message,
        style="dim",
    )
