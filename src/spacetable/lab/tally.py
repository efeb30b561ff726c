"""Running totals. They are whole numbers or fractions, so they are exact, and no game is kept."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import sqrt

from spacetable.engine.intervals import Z_95, wilson
from spacetable.lab.plan import Plan
from spacetable.lab.playing import Result
from spacetable.lab.summary import BotRate, Difference, Label, Mean, Rate, Share, Summary

MANY = 200


class Sums:
    def __init__(self) -> None:
        self.count = 0
        self.total: int | Fraction = 0
        self.squares: int | Fraction = 0

    def add(self, value: int | Fraction) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    def mean(self, unit: int = 1) -> Mean:
        """Of fewer than two values there is no spread to go by, and so no interval."""
        count, total = self.count, self.total
        mean = float(total / count / unit) if count else None
        if mean is None or count < 2:
            return Mean(mean, None, None)
        error = sqrt((count * self.squares - total**2) / (count - 1)) / count / unit
        margin = _t_95(count) * error
        return Mean(mean, mean - margin, mean + margin)


class Tally:
    """Of one variant's games. Those that were cut off are in every rate, and in no mean."""

    def __init__(self, plan: Plan, unit: int) -> None:
        """`unit` is how much of a result's `length` makes one turn or second."""
        self._plan = plan
        self._unit = unit
        self._games = self._finished = self._shared = self._lost = 0
        self._wins: defaultdict[tuple[str, int], Fraction] = defaultdict(Fraction)
        self._sums: defaultdict[object, Sums] = defaultdict(Sums)
        self._counts: defaultdict[str, Sums] = defaultdict(Sums)
        self._lengths: Counter[int] = Counter()
        self._labels: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._labelled_wins: Counter[tuple[str, str]] = Counter()

    def add(self, result: Result, partner: Result) -> None:
        """`partner` is the first variant's game with the same seed."""
        self._games += 1
        wins = self._wins_in(result)
        for key, share in wins.items():
            self._wins[key] += share
        if partner is not result:
            for key, share in self._wins_in(partner).items():
                self._sums[key].add(wins[key] - share)
        for name, labels in result.labels.items():
            # A pack may give two cards one name.
            distinct = set(labels)
            self._labels[name].update(distinct)
            self._labelled_wins.update((name, label) for label in distinct if result.winners)
        if result.winners is None:
            return
        self._finished += 1
        self._shared += len(result.winners) > 1
        self._lost += not result.winners
        self._lengths[round(result.length / self._unit)] += 1
        for name in ("length", "steps", "lead_changes"):
            self._sums[name].add(getattr(result, name))
        for name, count in result.counts.items():
            self._counts[name].add(count)
        if partner is not result and partner.winners is not None:
            self._sums["longer"].add(result.length - partner.length)

    def summary(self, value: str | None, is_first: bool) -> Summary:
        seats, sums = range(len(self._plan.bots)), self._sums
        truncated = self._games - self._finished
        difference = Difference(
            pairs=sums["longer"].count,
            seats=[sums["seat", seat].mean() for seat in seats],
            bots=[sums["bot", bot].mean() for bot in seats],
            length=sums["longer"].mean(self._unit),
        )
        return Summary(
            value=value,
            games=self._games,
            truncated=truncated,
            shared_wins=self._shared,
            seats=[Rate(*_rate(self._wins["seat", seat], self._games)) for seat in seats],
            bots=[
                BotRate(*_rate(self._wins["bot", bot], self._games), name)
                for bot, name in enumerate(self._plan.bots)
            ],
            no_winner=Share(*_rate(self._lost, self._games)),
            cut_off=Share(*_rate(truncated, self._games)),
            length=sums["length"].mean(self._unit),
            lengths=sorted(self._lengths.items()),
            steps=sums["steps"].mean(),
            lead_changes=sums["lead_changes"].mean(),
            figures={name: counted.mean() for name, counted in self._counts.items()},
            labels={name: self._rows(name) for name in self._labels},
            difference=None if is_first else difference,
        )

    def _wins_in(self, result: Result) -> dict[tuple[str, int], Fraction]:
        return {
            key: result.share_of(seat)
            for seat, bot in enumerate(self._plan.seating(result.number))
            for key in (("seat", seat), ("bot", bot))
        }

    def _rows(self, name: str) -> list[Label]:
        is_solo = len(self._plan.bots) == 1
        return [
            Label(
                label,
                games,
                *_rate(games, self._games),
                won=Rate(*_rate(self._labelled_wins[name, label], games)) if is_solo else None,
            )
            for label, games in sorted(
                self._labels[name].items(), key=lambda one: (-one[1], one[0])
            )
        ]


def _t_95(count: int) -> float:
    """Student's t, where there are few enough values for it to differ from the normal."""
    if count >= MANY:
        return Z_95
    from scipy.special import stdtrit

    return float(stdtrit(count - 1, 0.975))


def _rate(hits: int | Fraction, games: int) -> tuple[float, float, float]:
    return (float(hits / games), *wilson(float(hits), games)) if games else (0.0, 0.0, 1.0)
