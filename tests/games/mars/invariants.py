from collections import Counter


def check(game, state):
    pack, terrain = game.content, state.terrain
    grounds = terrain.cells.values()
    in_hand = [state.placing.tile] if state.placing and state.placing.tile else []
    tiles = [*terrain.stack, *state.lifted, *in_hand, *(ground.tile for ground in grounds)]
    assert Counter(tiles) == Counter(tile.id for tile in pack.tiles)

    lying = [item for ground in grounds for item in ground.items]
    items = [*state.item_deck, *state.gear.items, *lying]
    assert Counter(items) == Counter(item.id for item in pack.items)

    assert state.air_minutes <= 570
    assert state.air_minutes + state.limit_minutes <= 600
    assert state.turn <= 200
    assert [bool(state.legal(0)), bool(state.chances()), bool(state.outcome)].count(True) == 1

    is_dead = state.air_minutes < 30
    assert is_dead == (state.outcome is not None and state.outcome.reason == "out_of_air")
    if load_minutes(pack, state) > state.limit_minutes and not is_dead:
        assert state.legal(0)
        assert all(action.startswith(("drop", "vent")) for action in state.legal(0))


def load_minutes(pack, state):
    """Worked out afresh from the cards."""
    items = [item for item in pack.items if item.id in state.gear.items]
    has_arms = "arms" in (*state.gear.abilities, *(item.ability for item in items))
    free = 2 * has_arms + any(item.buggy for item in items)
    return 60 * sum(sorted((item.weight for item in items), reverse=True)[free:])
