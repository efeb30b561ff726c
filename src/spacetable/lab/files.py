"""Results on their way to disk. Each game is written as it comes in."""

import csv
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from typing import Literal, TextIO

from spacetable.classroom.sheets.cells import write_cell
from spacetable.engine import SetupError
from spacetable.engine.race import RaceGame
from spacetable.games import game_type
from spacetable.lab.plan import Plan, Variant
from spacetable.lab.playing import Result
from spacetable.lab.running import Listener
from spacetable.lab.words import say


@contextmanager
def naming_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        raise SetupError(say("file_exists", source=str(path))) from None
    except OSError as error:
        raise SetupError(say("unwritable", source=str(path), detail=str(error.strerror))) from None


def require_apart(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    taken = {path.resolve() for path in inputs}
    for path in outputs:
        if path.resolve() in taken:
            raise SetupError(say("same_file", source=str(path)))
        taken.add(path.resolve())


def require_writable(path: Path, *, overwrite: bool) -> None:
    """Find out before a long run, and leave any file that is there as it is."""
    with naming_faults(path):
        existed = os.path.lexists(path)
        path.open("a" if _may_write_over(path, overwrite) else "x").close()
        if not existed:
            path.unlink()


def write_report(path: Path, page: str, *, overwrite: bool) -> None:
    with naming_faults(path), _open(path, overwrite) as file:
        file.write(page)


@contextmanager
def csv_writer(plan: Plan, path: Path, *, overwrite: bool) -> Iterator[Listener]:
    """A row for each game. A file that is replaced is kept until the first game has been played."""
    require_writable(path, overwrite=overwrite)
    with ExitStack() as stack:
        writer = None

        def write(results: Sequence[Result]) -> None:
            nonlocal writer
            with naming_faults(path):
                for variant, result in zip(plan.variants, results, strict=True):
                    row = _row(plan, variant, result)
                    if writer is None:
                        file = _open(path, overwrite)
                        stack.callback(_close_quietly, file)
                        writer = csv.DictWriter(file, list(row))
                        writer.writeheader()
                    writer.writerow(row)

        yield write


def record_writer(plan: Plan, numbers: range, folder: Path, *, overwrite: bool) -> Listener:
    """The names hold a digest of the plan, so runs of other plans can share the folder."""
    run = f"{plan.game}-seed{plan.seed}-{plan.digest()[:6]}"
    with naming_faults(folder):
        # Of a file in the folder's place, the listing gives the better complaint.
        with suppress(FileExistsError):
            folder.mkdir(parents=True)
        present = sorted(folder.iterdir())
    for path in () if overwrite else present:
        ours = re.fullmatch(rf"{re.escape(run)}-(\d+)(-variant\d+)?\.json", path.name)
        if ours and int(ours[1]) in numbers:
            raise SetupError(say("file_exists", source=str(path)))

    def write(results: Sequence[Result]) -> None:
        for place, result in enumerate(results, start=1):
            variant = f"-variant{place}" if plan.sweep else ""
            assert result.record is not None
            result.record.write(folder / f"{run}-{result.number}{variant}.json")

    return write


def _may_write_over(path: Path, overwrite: bool) -> bool:
    """A pipe or a device holds nothing that could be lost."""
    return overwrite or (path.exists() and not path.is_file())


def _open(path: Path, overwrite: bool) -> TextIO:
    """It also spares a file that has appeared during the run.

    Each line is written through at once, so a full disk is noticed at the write.
    """
    mode: Literal["w", "x"] = "w" if _may_write_over(path, overwrite) else "x"
    return path.open(mode, buffering=1, encoding="utf-8", errors="replace", newline="")


def _close_quietly(file: TextIO) -> None:
    """Whatever could fail here has failed before, and has been reported."""
    with suppress(OSError):
        file.close()


def _number(share: Fraction) -> float:
    return share.numerator if share.denominator == 1 else float(share)


def _row(plan: Plan, variant: Variant, result: Result) -> dict[str, object]:
    """Every variant has the same columns. A cell that means nothing in this game is empty."""
    seated = dict(enumerate(variant.bots[bot] for bot in variant.seating(result.number)))
    won = {seat: _number(result.share_of(seat)) for seat in seated}
    turns = dict(enumerate(result.turns_by_seat or ()))
    seats = range(max(len(one.bots) for one in plan.variants))
    is_race = issubclass(game_type(plan.game), RaceGame)
    row: dict[str, object] = {
        "game": result.number,
        **variant.values,
        **{f"seat_{seat}": seated.get(seat) for seat in seats},
        **{f"seat_{seat}_won": won.get(seat) for seat in seats},
        "truncated": int(result.winners is None),
        "reason": result.reason,
        "steps": result.steps,
        **({"seconds": result.length / 1000} if is_race else {"turns": result.length}),
        "lead_changes": result.lead_changes,
        **result.counts,
        **{name: "; ".join(labels) for name, labels in result.labels.items()},
    }
    row.setdefault("decisions", result.decisions)
    row.setdefault("comeback", None if result.is_comeback is None else int(result.is_comeback))
    if not is_race:
        row.setdefault("rounds", result.rounds)
        row |= {f"seat_{seat}_turns": turns.get(seat) for seat in seats}
    return {
        key: write_cell(cell, is_typed=False) if isinstance(cell, str) else cell
        for key, cell in row.items()
    }
