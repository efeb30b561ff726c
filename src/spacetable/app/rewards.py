"""What a finished game has earned its players."""

from functools import partial

from msgspec import Struct

from spacetable.app.call import Call
from spacetable.engine import Match, Message, Move
from spacetable.engine.stickers import Score, SeatStory
from spacetable.games import game_type
from spacetable.table import Table
from spacetable.table.position import Position


class Reward(Struct, frozen=True):
    seat: int
    stickers: list[str]
    """Each is the game's id, a full stop, and the sticker's name."""
    finds: list[str]
    score: Score | None


async def rewards(call: Call, table: Table) -> list[Reward]:
    """For the token's seats. A first game, a puzzle or a game that was played on gives none."""
    position = table.counted_position(call.bearer)
    # The passport has pictures only for the stickers of the games that have screens.
    if position is None or not game_type(position.setup.game).has_screen:
        return []
    earned: list[Reward] = await call.app.offload(
        partial(rewards_for, position, table.grant(call.bearer).seats)
    )
    return earned


def rewards_for(position: Position, seats: tuple[int, ...]) -> list[Reward]:
    game, events = position.setup.restored(), list[Message]()
    outcome = Match(game, events=events, moves=[Move(*one) for one in position.moves]).state.outcome
    return [
        Reward(
            story.seat,
            [f"{game.id}.{name}" for name, is_earned in game.stickers.items() if is_earned(story)],
            game.finds(story),
            game.score(story),
        )
        for story in (SeatStory(seat, events, outcome, game.options) for seat in seats)
    ]
