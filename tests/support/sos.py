"""S.O.S. positions, reached through the public interface with forced chance."""

import tomllib

import spacetable
from tests.support import positions

# A1 B2 C3 D4 E5 F6 G7, the hole on 9, and comets on 1-2, 3-4, 5-6, 7-8 and 9-10.
SPACES = (1, 2, 3, 4, 5, 6, 7)


def opening(spaces=SPACES, hole=9, cards=("AG", "CF")):
    places = [f"place {alien} {space}" for alien, space in zip("ABCDEFG", spaces, strict=True)]
    return [*places, f"place hole {hole}", *(f"draw {card}" for card in cards)]


def position(*actions, spaces=SPACES, hole=9, cards=("AG", "CF"), content=None):
    game = spacetable.load("sos", players=len(cards), content=content)
    return Position(game).play(*opening(spaces, hole, cards), *actions)


def pack(faces=None, **board):
    fields = tomllib.loads(spacetable.load("sos").default_pack())
    fields["board"].update(board)
    if faces is not None:
        fields["die"]["faces"] = faces
    return fields


class Position(positions.Position):
    def targets(self, piece):
        return {a.removeprefix(f"{piece} ") for a in self.choices if a.startswith(f"{piece} ")}

    @property
    def scores(self):
        return [len(hand.scored) for hand in self.view.hands]


def bot_game(players, seed, level="steady"):
    """A finished match between bots."""
    game = spacetable.load("sos", players=players)
    match = spacetable.Match(game, seed)
    player = spacetable.bot(level, game, seed)
    while match.state.outcome is None:
        match.play(player.choose(match.state, match.state.actors[0]))
    return match
