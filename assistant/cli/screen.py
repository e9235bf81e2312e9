"""Words and then the picture of the board, on a terminal that prompt-toolkit can drive."""

import os
import textwrap
from itertools import chain

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.output import ColorDepth, create_output

from assistant.cli.output import can_write, printable, write
from assistant.narration.picture import draw
from assistant.narration.wording import batches
from assistant.reply import View

# The terminal's own palette, so that each colour suits a light or a dark background.
_STYLES = {
    "runner": "bold ansigreen",
    "blocker": "bold ansimagenta",
    "red": "bold ansired",
    "green": "bold ansigreen",
    "blue": "bold ansibrightblue",
    "yellow": "bold ansiyellow",
    "silver": "bold ansicyan",
    "black": "bold",
    "target": "bold",
    "faint": "ansibrightblack",
}


class Screen:
    """Raises if prompt-toolkit cannot drive this terminal."""

    def __init__(self) -> None:
        self.output = create_output()

    def show(self, words: str, view: View | None) -> None:
        size = self.output.get_size()
        lines = _wrapped(words, size.columns)
        write("\n".join(lines))
        if view is None:
            return
        rows = _picture(view)
        width = max(map(_width, rows))
        if width > size.columns:
            write(f"The picture needs a window {width} columns wide.")
            return
        captions = ["   ".join(filter(None, (view.caption, view.time_left))), *view.notes]
        rows += [[("", line)] for line in _wrapped("\n".join(captions), size.columns)]
        self._paint(rows)
        if len(lines) + len(rows) >= size.rows:  # the picture has pushed the words off the top
            write("\n".join(lines))

    def show_all(self, words: str, views: list[View]) -> None:
        """As many boards abreast as the window has room for, each under its team's name."""
        columns = self.output.get_size().columns
        write("\n".join(_wrapped(words, columns)))
        pictures = []
        for view in views:
            rows = _picture(view)
            title = printable(view.caption.partition(", ")[0])
            pictures.append([[("target", f"  {title}")], *rows[: view.board.rows + 2]])
        width = max((_width(row) for rows in pictures for row in rows), default=0) + 1
        for batch in batches(pictures if width <= columns else [], max(columns // width, 1)):
            padded = ([[*row, ("", " " * (width - _width(row)))] for row in each] for each in batch)
            self._paint([list(chain(*rows)) for rows in zip(*padded, strict=True)])

    def _paint(self, rows: list[list[tuple[str, str]]]) -> None:
        fragments = [
            (_STYLES.get(colour, ""), text) for row in rows for colour, text in (*row, ("", "\n"))
        ]
        depth = ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None
        print_formatted_text(
            FormattedText(fragments), end="", output=self.output, color_depth=depth
        )


def _picture(view: View) -> list[list[tuple[str, str]]]:
    return draw(view.board, view.position, view.goal, unicode=can_write("┌┃▁★○"))


def _width(row: list[tuple[str, str]]) -> int:
    return sum(len(text) for _, text in row)


def _wrapped(text: str, columns: int) -> list[str]:
    return [
        wrapped
        for line in printable(text).splitlines()
        for wrapped in textwrap.wrap(line, max(columns - 1, 20), break_on_hyphens=False)
    ]
