"""`spacetable play`."""

from pathlib import Path
from typing import Annotated

from typer import Option

import spacetable
from spacetable import Match, SetupError
from spacetable.cli import own_bots
from spacetable.cli.own_bots import MOVE_SECONDS, PERSON, BotSeconds, OwnBots
from spacetable.cli.parameters import Content, GameId, GameOptions, read_bots, read_options
from spacetable.cli.prompt import Quit, take_turn
from spacetable.cli.robots import Robot, robots
from spacetable.cli.terminal import say, show, tell
from spacetable.engine import Message
from spacetable.engine.game_secrets import SecretWatch
from spacetable.engine.race import RaceGame
from spacetable.games import game_type


def play(
    game: GameId,
    players: Annotated[int | None, Option(help="You, and gentle bots in the other seats.")] = None,
    bots: Annotated[
        str | None,
        Option(metavar="A,B", help=f'Who plays each seat: a bot\'s level or name, or "{PERSON}".'),
    ] = None,
    option: GameOptions = None,
    content: Content = None,
    seed: Annotated[int | None, Option(help="Makes the dice and the bots repeat.")] = None,
    save: Annotated[
        Path | None, Option(help="Keep the record here after every move, and go on from it.")
    ] = None,
    bot: OwnBots = None,
    bot_seconds: BotSeconds = MOVE_SECONDS,
) -> None:
    """Play a turn-based game in the terminal."""
    if issubclass(game_type(game), RaceGame):
        raise SetupError(say("needs_a_browser", game=game))
    levels = read_bots(bots)
    events: list[Message] = []
    if save is not None and save.exists():
        match = _resume(save, game, seed, events, is_set_up_anew=bool(option or content))
    else:
        count = len(levels) if levels and players is None else players
        if count is None and bot:
            box = game_type(game).box
            count = min(max(1 + len(bot), box.min_players), box.max_players)
        match = Match(game_type(game)(count, read_options(option), content), seed, events=events)
    if players not in (None, match.game.players):
        raise SetupError(say("cannot_change_saved", source=str(save)))
    with own_bots.loaded(bot, bot_seconds, [game]) as own:
        for name in own:
            if not own[name].suits(match.game.id):
                raise SetupError(say("bot_does_not_suit", bot=name, game=game))
        secrets = SecretWatch(match.game)
        try:
            _play(match, robots(match.game, levels, own, seed, secrets), secrets, events, save)
        except Quit:
            show(say("saved", source=str(save)).message if save else say("left").message)


def _resume(
    save: Path, game: str, seed: int | None, events: list[Message], *, is_set_up_anew: bool
) -> Match:
    match = spacetable.replay(save, seed, events)
    if match.game.id != game_type(game).id or is_set_up_anew:
        raise SetupError(say("cannot_change_saved", source=str(save)))
    return match


def _play(
    match: Match,
    bots: dict[int, Robot],
    secrets: SecretWatch,
    events: list[Message],
    save: Path | None,
) -> None:
    show(match.game.title(), style="bold")
    seat, earlier, followed = -1, match.game.new_state(), 0
    while True:
        if save is not None:
            match.record().write(save)
        tell(match, events)
        if match.state.outcome is not None:
            return
        events = []
        secrets.follow(earlier, [(move.seat, move.action) for move in match.moves[followed:]])
        earlier, followed = match.state.copy(), len(match.moves)
        # Seats that may act at once take turns, so that none of them is passed over.
        actors = sorted(match.state.actors)
        seat = next((actor for actor in actors if actor > seat), actors[0])
        if seat in bots:
            match.play(bots[seat](match), seat, events)
        else:
            take_turn(match, seat, events, has_secret=secrets.found)
