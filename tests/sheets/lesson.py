"""Routes and records for the sheets to show, and a way to read a page back."""

from html.parser import HTMLParser

from assistant.games.activity.record import Attempt, Ending, TeamRecord
from assistant.rules.puzzle import STOP_ROUTE
from assistant.rules.route import begin
from tests.rules.drawn import played

EXAMPLE = played(
    STOP_ROUTE, "blocker up, blocker left, runner down, runner right, blocker down, runner left"
)
OTHER_SHORTEST = played(
    STOP_ROUTE, "blocker up, blocker left, blocker down, runner right, runner down, runner left"
)
RECORDS = [
    TeamRecord(
        "Owls",
        (
            Attempt(1, played(STOP_ROUTE, "runner down"), Ending.STARTED_OVER, True, 0),
            Attempt(2, EXAMPLE, Ending.SOLVED, True, 2),
        ),
    ),
    TeamRecord(
        "Foxes",
        (
            Attempt(3, begin(STOP_ROUTE), Ending.GAVE_UP, True, 0),
            Attempt(4, EXAMPLE, Ending.SOLVED, False, 0),
        ),
    ),
]


class Page(HTMLParser):
    """The words, the tags and the table rows of some HTML."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.rows, self._words, self._in_cell = [], [], [], False
        self.feed(html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        if tag == "tr":
            self.rows.append([])
        elif tag in ("td", "th"):
            self.rows[-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag):
        self._in_cell &= tag not in ("td", "th")

    def handle_data(self, data):
        if self.lasttag != "style":
            self._words.append(data)
        if self._in_cell:
            self.rows[-1][-1] += data

    def attributes(self, tag):
        return [attributes for name, attributes in self.tags if name == tag]
