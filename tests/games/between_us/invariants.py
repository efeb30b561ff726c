def check(game, state):
    view, start = state.view(None), game.content.tracks[game.options.template - 1]
    now = view.track
    assert now.left
    assert now.right
    assert now.left + now.right[::-1] == start.left + start.right[::-1]
    winners = state.outcome.winners if state.outcome else ()
    for seat, traveller in enumerate(view.travellers):
        branch = now.left if traveller.side == "shwuuu" else now.right
        assert traveller.position >= 0
        assert traveller.position + traveller.needed == len(now.trunk + branch)
        assert (traveller.needed == 0) if seat in winners else (traveller.needed > 0)
