"""What the reader has to tell the teacher."""

from spacetable.classroom.sheets.model import DeckError, SheetRemark
from spacetable.engine.wording import Catalogue, Param

MOST_REMARKS = 100

say = Catalogue("spacetable.classroom.sheets").say


class Report:
    """The problems and warnings of one file, which is called `source`."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.problems: list[SheetRemark] = []
        self.warnings: list[SheetRemark] = []

    def problem(self, key: str, row: int | None = None, /, **params: Param) -> None:
        self.problems.append(_remark(key, row, params))

    def warn(self, key: str, row: int | None = None, /, **params: Param) -> None:
        if len(self.warnings) < MOST_REMARKS:
            self.warnings.append(_remark(key, row, params))
        elif len(self.warnings) == MOST_REMARKS:
            self.warnings.append(_remark("more_warnings", None, {}))

    def refusal(self, key: str, /, **params: Param) -> DeckError:
        return DeckError(say(key, source=self.source, **params))


def _remark(key: str, row: int | None, params: dict[str, Param]) -> SheetRemark:
    sentence = say(key, **params) if row is None else say(key, row=row, **params)
    return SheetRemark(row, key, sentence.message, sentence.params, sentence.catalogue)
