"""Opening a first game or a puzzle."""

from spacetable.app.call import Call
from spacetable.bots import first_rival
from spacetable.engine import Move
from spacetable.engine.game import AnyGame
from spacetable.engine.practice import Staged
from spacetable.games import game_type
from spacetable.table.log import Practice
from spacetable.table.protocol import Created, NewPractice, NewSeats, SeatRequest
from spacetable.table.refusals import NotFound, say


async def create(call: Call, body: NewPractice) -> Created:
    """Open a game's staged first game, or one of its puzzles. Neither has rewards."""
    call.count_new_table()
    game = game_type(body.game)()
    staged = _staged(game, body.puzzle)
    is_puzzle = body.puzzle is not None
    rival = SeatRequest(bot=first_rival(game.bots))
    learner = SeatRequest(body.learner.name, body.learner.avatar or "fox")
    seats = NewSeats(seats=[learner, *[rival] * (game.players - 1)], hints=is_puzzle, id=body.id)
    return await call.app.tables.open(
        game,
        seats,
        earlier=[Move(*move) for move in staged.opening],
        practice=Practice(puzzle=body.puzzle) if is_puzzle else Practice(staged.script),
    )


def _staged(game: AnyGame, puzzle: int | None) -> Staged:
    if puzzle is None:
        if game.first_game is None:
            raise NotFound(say("no_first_game", title=game.title()))
        return game.first_game
    if not 1 <= puzzle <= len(game.puzzles()):
        raise NotFound(say("no_such_puzzle", title=game.title(), number=str(puzzle)))
    return game.puzzles()[puzzle - 1]
