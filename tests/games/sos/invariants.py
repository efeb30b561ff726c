from collections import Counter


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
