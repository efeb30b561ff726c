"""`spacetable play`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import spacetable
from spacetable import Bot, Match, SetupError
from spacetable.cli.prompt import Quit, take_turn
from spacetable.cli.terminal import say, show, tell
from spacetable.engine import Message
from spacetable.engine.game import AnyGame
from spacetable.engine.race import RaceGame
from spacetable.games import game_type

PERSON = "human"
DEFAULT_BOT = "gentle"

GameOptions = Annotated[
    list[str] | None, Option("--option", "-o", metavar="KEY=VALUE", help="A game option.")
]


def play(
    game: Annotated[str, Argument(help="A game's id, such as sos.")],
    players: Annotated[int | None, Option(help="You, and gentle bots in the other seats.")] = None,
    bots: Annotated[
        str | None,
        Option(metavar="A,B", help=f'Who plays each seat: a bot\'s level, or "{PERSON}".'),
    ] = None,
    option: GameOptions = None,
    content: Annotated[Path | None, Option(help="A pack of your own.")] = None,
    seed: Annotated[int | None, Option(help="Makes the dice and the bots repeat.")] = None,
    save: Annotated[
        Path | None, Option(help="Keep the record here after every move, and go on from it.")
    ] = None,
) -> None:
    """Play a turn-based game in the terminal."""
    if issubclass(game_type(game), RaceGame):
        raise SetupError(say("needs_a_browser", game=game))
    levels = [level.strip() for level in bots.split(",")] if bots is not None else None
    events: list[Message] = []
    if save is not None and save.exists():
        match = _resume(save, game, seed, events, is_set_up_anew=bool(option or content))
    else:
        count = len(levels) if levels and players is None else players
        match = Match(game_type(game)(count, read_options(option), content), seed, events=events)
    if players not in (None, match.game.players):
        raise SetupError(say("cannot_change_saved", source=str(save)))
    robots = _robots(match.game, levels, seed)
    try:
        _play(match, robots, events, save)
    except Quit:
        show(say("saved", source=str(save)).message if save else say("left").message)


def read_options(pairs: list[str] | None) -> dict[str, str]:
    options = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise SetupError(say("bad_option_form", text=pair))
        options[key.strip()] = value.strip()
    return options


def _resume(
    save: Path, game: str, seed: int | None, events: list[Message], *, is_set_up_anew: bool
) -> Match:
    match = spacetable.replay(save, seed, events)
    if match.game.id != game_type(game).id or is_set_up_anew:
        raise SetupError(say("cannot_change_saved", source=str(save)))
    return match


def _robots(game: AnyGame, levels: list[str] | None, seed: int | None) -> dict[int, Bot[Any]]:
    rival = DEFAULT_BOT if DEFAULT_BOT in game.bots else PERSON
    levels = levels or [PERSON, *[rival] * (game.players - 1)]
    if len(levels) != game.players:
        raise SetupError(say("wrong_bot_count", given=len(levels), players=game.players))
    return {
        seat: spacetable.bot(level, game, None if seed is None else seed * game.players + seat)
        for seat, level in enumerate(levels)
        if level != PERSON
    }


def _play(
    match: Match, robots: dict[int, Bot[Any]], events: list[Message], save: Path | None
) -> None:
    show(match.game.title(), style="bold")
    while True:
        if save is not None:
            match.record().write(save)
        tell(match, events)
        if match.state.outcome is not None:
            return
        events = []
        seat = match.state.actors[0]
        if seat in robots:
            match.play(robots[seat].choose(match.state, seat), seat, events)
        else:
            take_turn(match, seat, events)
