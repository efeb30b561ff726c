"""The bots in the seats that a learner does not have."""

from typing import Any, Literal, TypeAlias

import cloudpickle

from spacetable.adapters.episode import SEEDS, Episode
from spacetable.adapters.words import say
from spacetable.bots import usual_level
from spacetable.bots.own import BotError, player
from spacetable.engine import Bot, IllegalAction, SetupError
from spacetable.engine.game import AnyGame
from spacetable.engine.numpy_values import without_numpy
from spacetable.engine.randomness import stream

SeatChoice: TypeAlias = int | Literal["random"]


def listed(rivals: object) -> list[Any]:
    """A lone bot needs no list round it."""
    if rivals is None:
        return []
    given = without_numpy(rivals)
    return list(given) if isinstance(given, list | tuple) else [given]


class Rivals:
    """They fill the other seats in the order given, from the lowest seat up."""

    def __init__(self, game: AnyGame, rivals: list[Any], seat: SeatChoice) -> None:
        self._game = game
        self._rivals = _one_for_each_seat(game, rivals)
        self._seat = _read_seat(game, without_numpy(seat))
        self.learner = 0
        """The learner's seat."""
        self.bots: dict[int, Bot[Any]] = {}
        # A bot that cannot be made is refused now, and not in some worker's first episode.
        self.take_seats(0)

    def take_seats(self, seed: int) -> None:
        """Bots are made anew for each episode, as the lab makes them for each game."""
        random, seats = stream("rivals", seed), range(self._game.players)
        self.learner = random.choice(seats) if self._seat == "random" else self._seat
        others = (seat for seat in seats if seat != self.learner)
        self.bots = {
            seat: player(_name(rival), rival, self._game, random.randrange(SEEDS))
            for seat, rival in zip(others, self._rivals, strict=True)
        }

    def play(self, episode: Episode) -> None:
        """Until the learner is due, or the episode is over."""
        while (seat := episode.mover) is not None and seat != self.learner and not episode.is_over:
            action = self.bots[seat].choose(episode.match.state, seat)
            try:
                episode.play_or_raise(action)
            except IllegalAction as error:
                reason = say("rival_cheated", seat=seat, action=str(action), why=str(error))
                raise BotError(reason) from None

    def __getstate__(self) -> bytes:
        """`pickle` alone takes neither a ladder's bots nor one that was made from a function."""
        pickled: bytes = cloudpickle.dumps(vars(self))
        return pickled

    def __setstate__(self, pickled: bytes) -> None:
        vars(self).update(cloudpickle.loads(pickled))


def _one_for_each_seat(game: AnyGame, rivals: list[Any]) -> list[Any]:
    seats = game.players - 1
    if len(rivals) == seats:
        return rivals
    if not seats:
        raise SetupError(say("no_rivals", game=game.id))
    if len(rivals) > 1:
        raise SetupError(say("bad_rivals", players=game.players, seats=seats, rivals=len(rivals)))
    return (rivals or [usual_level(game)]) * seats


def _read_seat(game: AnyGame, seat: SeatChoice) -> SeatChoice:
    choices = [*range(game.players), "random"]
    if type(seat) not in (int, str) or seat not in choices:
        raise SetupError(say("bad_seat", value=str(seat), choices=choices))
    return seat


def _name(rival: object) -> str:
    return rival if isinstance(rival, str) else getattr(rival, "__name__", type(rival).__name__)
