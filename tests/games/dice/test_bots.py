from collections import Counter
from itertools import combinations_with_replacement, product
from statistics import median

import spacetable
from spacetable.bots.ladder import LEVELS
from tests.support.dice import Race

NUMBERS = range(1, 7)


def experts_mean_throws(wanted):
    """Exactly how many throws `expert` needs on average, when only these numbers are of use."""
    race = Race("star-count").do(0, "start").score(0, *(n for n in NUMBERS if n not in wanted))
    expert = spacetable.bot("expert", race.game, 1)
    keeps = {}
    for hand in combinations_with_replacement(NUMBERS, 4):
        action = expert.choose(race.throw(0, "".join(map(str, hand))).state, 0)
        if action != "call":
            keeps[hand] = tuple(n for place, n in enumerate(hand, 1) if str(place) not in action)
    landings = {
        kept: Counter(tuple(sorted(kept + new)) for new in product(NUMBERS, repeat=4 - len(kept)))
        for kept in {(), *keeps.values()}
    }
    throws = dict.fromkeys(landings, 0.0)
    for _ in range(200):
        throws = {
            kept: 1
            + sum(ways * throws[keeps[h]] for h, ways in hands.items() if h in keeps)
            / hands.total()
            for kept, hands in landings.items()
        }
    return throws[()]


def test_expert_needs_exactly_the_fewest_throws_that_are_possible():
    wanted = [(4,), (2, 5), (1, 3, 6), (1, 2, 4, 6), (2, 3, 4, 5, 6), NUMBERS]
    means = [experts_mean_throws(numbers) for numbers in wanted]
    assert (round(means[0], 5), round(means[-1], 5)) == (11.92670, 9.70629)
    assert round(sum(means), 5) == 63.03314


def test_the_view_tells_the_youngest_what_to_keep():
    race = Race("star-count", order="ascending").do(0, "start")
    assert race.throw(0, 5155).view.cups[0].best == (1,)
    assert race.throw(0, 5255).view.cups[0].best == ()
    assert race.throw(0, 1111).view.cups[0].best == (0, 1, 2, 3)


def test_reaction_times_are_human_vary_and_fall_with_each_level():
    race = Race("space-race").do(0, "start").score(0, 4)
    medians = []
    for level in race.game.bots:
        player = spacetable.bot(level, race.game, 1)
        times = [player.reaction_ms(race.state, 1, "grab") for _ in range(200)]
        assert min(times) > 150
        assert max(times) > 1.5 * min(times)
        medians.append(median(times))
    for family in (medians[: -len(LEVELS)], medians[-len(LEVELS) :]):
        assert family == sorted(family, reverse=True)


def test_a_bot_is_slower_to_notice_a_silent_grab_than_to_hear_a_call():
    silent = Race("space-race", 3, variant="silent").do(0, "start").throw(0, 4444).do(0, "grab")
    classic = Race("space-race", 3).do(0, "start").score(0, 4)
    noticing, hearing = (
        spacetable.bot("steady", race.game, 1).reaction_ms(race.state, 1, "grab")
        for race in (silent, classic)
    )
    assert noticing > 1.5 * hearing
