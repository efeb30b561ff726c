from benchmarks.hosting.games import differences_from_port


def test_the_port_to_boardgame_io_plays_by_our_rules():
    assert list(differences_from_port(games=150)) == []
