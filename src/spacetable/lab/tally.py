"""Running totals. They are whole numbers or fractions, so they are exact, and no game is kept."""

from bisect import bisect_left
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor, sqrt

from spacetable.engine.intervals import Z_95, wilson
from spacetable.lab.plan import Plan, Variant
from spacetable.lab.playing import Result
from spacetable.lab.student import t_95
from spacetable.lab.summary import (
    BotRate,
    Difference,
    Label,
    Mean,
    Percentile,
    Rate,
    Share,
    Summary,
)

PERCENTS = (5, 25, 50, 75, 95)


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
        margin = t_95(count) * error
        return Mean(mean, mean - margin, mean + margin)


class Tally:
    """Of one variant's games. Those that were cut off are in every rate, and in no mean."""

    def __init__(self, plan: Plan, variant: Variant, is_race: bool) -> None:
        first = plan.variants[0]
        self._variant = variant
        self._short_rounds = plan.short_rounds
        self._is_race = is_race
        self._unit = 1000 if is_race else 1
        self._is_compared = plan.is_paired and variant is not first
        self._compares_wins = self._is_compared and len(variant.bots) == len(first.bots)
        self._games_with: Counter[str] = Counter()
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
        if self._compares_wins:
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
        for name in ("length", "steps", "decisions", "lead_changes"):
            self._sums[name].add(getattr(result, name))
        for name, count in result.counts.items():
            self._counts[name].add(count)
        self._games_with["no_decision"] += not result.decisions
        if result.is_comeback is not None:
            self._games_with["comeback"] += result.is_comeback
        if (rounds := result.rounds) is not None:
            self._sums["rounds"].add(rounds)
            self._games_with["few_rounds"] += rounds <= self._short_rounds
            self._games_with["seat_without_turn"] += 0 in (result.turns_by_seat or ())
        if self._is_compared and partner.winners is not None:
            self._sums["longer"].add(result.length - partner.length)
            self._sums["more_decisions"].add(result.decisions - partner.decisions)

    def summary(self) -> Summary:
        variant, sums = self._variant, self._sums
        seats = range(len(variant.bots))
        compared = seats if self._compares_wins else ()
        has_turns, has_rivals = not self._is_race, len(seats) > 1
        truncated = self._games - self._finished
        difference = Difference(
            pairs=sums["longer"].count,
            seats=[sums["seat", seat].mean() for seat in compared],
            bots=[sums["bot", bot].mean() for bot in compared],
            length=sums["longer"].mean(self._unit),
            decisions=sums["more_decisions"].mean(),
        )
        return Summary(
            value=variant.value,
            values=variant.values,
            label=variant.label,
            games=self._games,
            truncated=truncated,
            shared_wins=self._shared,
            seats=[Rate(*_rate(self._wins["seat", seat], self._games)) for seat in seats],
            bots=[
                BotRate(*_rate(self._wins["bot", bot], self._games), name)
                for bot, name in enumerate(variant.bots)
            ],
            no_winner=Share(*_rate(self._lost, self._games)),
            cut_off=Share(*_rate(truncated, self._games)),
            length=sums["length"].mean(self._unit),
            lengths=sorted(self._lengths.items()),
            percentiles=_percentiles(self._lengths),
            steps=sums["steps"].mean(),
            decisions=sums["decisions"].mean(),
            no_decision=self._share("no_decision"),
            rounds=sums["rounds"].mean() if has_turns else None,
            short_games=self._share("few_rounds") if has_turns else None,
            seat_without_turn=self._share("seat_without_turn")
            if has_turns and has_rivals
            else None,
            comebacks=self._share("comeback") if "comeback" in self._games_with else None,
            lead_changes=sums["lead_changes"].mean(),
            figures={name: counted.mean() for name, counted in self._counts.items()},
            labels={name: self._rows(name) for name in self._labels},
            difference=difference if self._is_compared else None,
        )

    def _share(self, feature: str) -> Share:
        return Share(*_rate(self._games_with[feature], self._games))

    def _wins_in(self, result: Result) -> dict[tuple[str, int], Fraction]:
        return {
            key: result.share_of(seat)
            for seat, bot in enumerate(self._variant.seating(result.number))
            for key in (("seat", seat), ("bot", bot))
        }

    def _rows(self, name: str) -> list[Label]:
        is_solo = len(self._variant.bots) == 1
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


def _percentiles(lengths: Counter[int]) -> list[Percentile]:
    """By nearest rank. An interval runs between two other ranks, so it assumes no distribution."""
    ordered, games = sorted(lengths), lengths.total()
    passed = list(accumulate(lengths[length] for length in ordered))

    def at(rank: int) -> int:
        return ordered[bisect_left(passed, rank)]

    found = []
    for percent in PERCENTS if games else ():
        rank = games * percent / 100
        margin = Z_95 * sqrt(rank * (1 - percent / 100))
        ends = floor(rank - margin), ceil(rank + margin) + 1
        low, high = (at(end) if 1 <= end <= games else None for end in ends)
        found.append(Percentile(percent, at(ceil(rank)), low, high))
    return found


def _rate(hits: int | Fraction, games: int) -> tuple[float, float, float]:
    return (float(hits / games), *wilson(float(hits), games)) if games else (0.0, 0.0, 1.0)
