"""Who plays each seat in the terminal, and the bots' moves."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from functools import cache
from itertools import cycle, islice
from typing import TYPE_CHECKING, TypeAlias

from spacetable import Match, SetupError
from spacetable.bots import bot, bot_name, fair_level, first_rival, require_level, usual_level
from spacetable.bots.ladder import LEVELS
from spacetable.cli.own_bots import PERSON
from spacetable.cli.terminal import say, show
from spacetable.engine.game import AnyGame
from spacetable.engine.game_secrets import SecretWatch
from spacetable.engine.randomness import stream
from spacetable.table import refusals
from spacetable.table.position import GameSetup, Position
from spacetable.table.services import BotFailed

if TYPE_CHECKING:
    from spacetable.server.own_bots import ProcessBot

Robot: TypeAlias = Callable[[Match], str]


def robots(
    game: AnyGame,
    levels: list[str] | None,
    own: Mapping[str, ProcessBot],
    seed: int | None,
    secrets: SecretWatch,
) -> dict[int, Robot]:
    """By seat. Without `levels`, a person has the first seat and any `own` bots have the rest."""
    if not levels and len(own) == game.players == 1:
        levels = list(own)
    if not levels:
        if len(own) >= game.players:
            raise SetupError(say("no_seat_for_bot", bot=list(own)[game.players - 1]))
        rivals = list(own) or [_usual_rival(game)]
        levels = [PERSON, *islice(cycle(rivals), game.players - 1)]
    if len(levels) != game.players:
        raise SetupError(say("wrong_bot_count", given=len(levels), players=game.players))
    seated = {seat: level for seat, level in enumerate(levels) if level != PERSON}
    for level in seated.values():
        require_level(level, game, own)
    found: dict[int, Robot] = {}
    for seat, level in seated.items():
        its_seed = None if seed is None else seed * game.players + seat
        if level in own:
            show(say("bot_seated", bot=level, seat=seat).message)
            found[seat] = _OwnRobot(level, own[level], game, seat, its_seed, secrets)
        else:
            found[seat] = _built_in(level, game, seat, its_seed, secrets)
    return found


def _usual_rival(game: AnyGame) -> str:
    """The terminal keeps no player's level, so it does not begin at the foot of a ladder."""
    return (
        PERSON if game.supervisor else first_rival([one for one in game.bots if one not in LEVELS])
    )


def _built_in(
    level: str, game: AnyGame, seat: int, seed: int | None, secrets: SecretWatch
) -> Robot:
    player = cache(lambda fair: bot(fair, game, seed))

    def choose(match: Match) -> str:
        return player(fair_level(level, game, has_secret=secrets.found)).choose(match.state, seat)

    return choose


class _OwnRobot:
    """A user's bot, and from its first failure a built-in one."""

    def __init__(
        self,
        name: str,
        source: ProcessBot,
        game: AnyGame,
        seat: int,
        seed: int | None,
        secrets: SecretWatch,
    ) -> None:
        self._name = name
        self._seat = seat
        self._secrets = secrets
        self._seed = stream("own bot", seed).getrandbits(32)
        self._setup = GameSetup.of(game)
        self._player = source.sit(self._setup, seat, self._seed)
        self._stand_in: Robot | None = None

    def __call__(self, match: Match) -> str:
        if self._stand_in is None:
            position = Position(self._setup, tuple((one.seat, one.action) for one in match.moves))
            try:
                decision = self._player.choose_blocking(position)
                return decision.checked(self._name, match.state.legal(self._seat)).action
            except BotFailed as failure:
                self._stand_in = self._replacement(match.game, failure)
        return self._stand_in(match)

    def _replacement(self, game: AnyGame, failure: BotFailed) -> Robot:
        self._player.leave()
        print(failure, file=sys.stderr)
        level = usual_level(game)
        names = {"bot": self._name, "stand_in": bot_name(level, game)}
        show(refusals.say(f"bot_replaced.{failure.fault}", **names).message, style="yellow")
        return _built_in(level, game, self._seat, self._seed, self._secrets)
