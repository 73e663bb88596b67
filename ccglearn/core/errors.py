"""The error for input that the user can mend."""

from os import PathLike


class InputError(ValueError):
    """Bad input: its cause, and as much of its place as is known. Places count from 1."""

    def __init__(
        self,
        cause: str,
        path: str | PathLike[str] | None = None,
        line: int | None = None,
        column: int | None = None,
        source: str | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.path = path
        self.line = line
        self.column = column
        self.source = source

    def within(
        self, path: str | PathLike[str], line: int, column: int = 1, source: str | None = None
    ) -> InputError:
        """The same error, for text that starts at `column` of the line `source` in a file."""
        return InputError(self.cause, path, line, column + (self.column or 1) - 1, source)

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line, self.column) if part)
        message = f"{place}: {self.cause}" if self.path else self.cause
        if self.source is None or self.column is None:
            return message
        start = max(0, self.column - 60)
        shown = self.source[start : start + 100].replace("\t", " ").replace("\n", " ")
        return f"{message}\n    {shown}\n    {'^':>{self.column - start}}"
