"""The pages as a real browser lays them out on paper."""

import os
import re
import subprocess

import pytest

from assistant.rules.game_id import parse_game_id
from assistant.rules.puzzle import STOP_ROUTE
from assistant.sheets.exporters.exports import render_sheet
from assistant.sheets.exporters.pages import SheetPuzzle, key_html, kit_html
from assistant.solver.worksheet import worksheet_puzzles
from tests.sheets.lesson import EXAMPLE, OTHER_SHORTEST
from tests.web.chromium import CHROMIUM, QUIET_FLAGS

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed"),
]


def printed_pages(html, paper, folder):
    page, pdf = folder / "page.html", folder / "page.pdf"
    page.write_text(html.replace("@page {", f"@page {{ size: {paper};"), encoding="utf-8")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = [*QUIET_FLAGS, *["--no-sandbox"] * as_root, f"--user-data-dir={folder / 'profile'}"]
    subprocess.run(
        [
            CHROMIUM,
            "--headless",
            *flags,
            "--no-pdf-header-footer",
            f"--print-to-pdf={pdf}",
            page.as_uri(),
        ],
        check=True,
        capture_output=True,
        timeout=120,
    )
    return len(re.findall(rb"/Type\s*/Page\b", pdf.read_bytes()))


@pytest.mark.parametrize("paper", ["A4", "letter"])
def test_nothing_spills_onto_another_sheet(paper, tmp_path):
    key = key_html(STOP_ROUTE, [EXAMPLE, OTHER_SHORTEST], EXAMPLE)
    assert printed_pages(key, paper, tmp_path) == 1
    for puzzle in (STOP_ROUTE, parse_game_id("C765+42+2E21BD0F+93")):
        assert printed_pages(kit_html(puzzle), paper, tmp_path) == 4


@pytest.mark.parametrize("paper", ["A4", "letter"])
def test_six_puzzles_take_two_sheets_and_their_key_one(paper, tmp_path):
    made = worksheet_puzzles(6, "hard", 1)
    puzzles = [SheetPuzzle(number, "", each) for number, each in enumerate(made, start=1)]
    for is_key, large, pages in ((False, False, 2), (True, False, 1), (False, True, 6)):
        html = render_sheet(puzzles, "Set of 6.", is_key=is_key, large=large)
        assert printed_pages(html, paper, tmp_path) == pages
