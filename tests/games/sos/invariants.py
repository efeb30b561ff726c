from collections import Counter

from spacetable.games.sos.board import toggled


def check(game, state):
    view = state.view(None)
    assert len(set(view.comets)) == 5
    assert max(Counter(view.aliens.values()).values(), default=0) <= 2
    assert view.hole not in view.aliens.values()
    if view.hole is not None:
        assert list(view.aliens) == list("ABCDEFG")

    dealt = [card for hand in view.hands for card in (hand.card, *hand.scored) if card]
    assert len(set(dealt)) == len(dealt)
    drawable = [action[5:] for action, _ in state.chances() if action.startswith("draw")]
    if drawable:
        assert len({*dealt, *drawable}) == len(dealt) + len(drawable) == 21

    # What is kept up step by step is what the pieces themselves give.
    if view.hole is not None:
        afresh = state.with_aliens(state.aliens)
        assert (state.occupied, state.closed) == (afresh.occupied, afresh.closed)
    assert state.ways == toggled(state.board.neighbours, *state.comets)
