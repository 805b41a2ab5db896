"""Why a file cannot be read, before its name is added."""


class Refusal(Exception):
    def __init__(
        self,
        reason: str,
        *,
        line: int | None = None,
        near: str | None = None,
        advice: tuple[str | None, str | int | None, str] = (None, None, ""),
    ) -> None:
        """`near` is text on the line at fault, which saves numbering the lines of a good file."""
        super().__init__(reason)
        self.advice = advice
        self._line, self._near = line, near

    def line_in(self, text: str) -> int | None:
        if self._near and (at := text.find(self._near)) >= 0:
            return text.count("\n", 0, at) + 1
        return self._line
