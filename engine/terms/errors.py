"""The errors that reach a user as a message, never as a traceback."""


class InputError(Exception):
    """Bad input. Its message names the file, the line and the cause, where they are known."""

    def __init__(self, cause: str, *, file: str = "", line: int = 0) -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = [self.file, f"line {self.line}" if self.line else ""]
        where = ", ".join(part for part in place if part)
        return f"{where}: {self.cause}" if where else self.cause


class LimitError(Exception):
    """A stated limit or a search budget was reached. The answer is "cannot tell", never "illegal"."""
