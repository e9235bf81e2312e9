"""Writes a worksheet and its key, for puzzles made now or for the lesson's own."""

from dataclasses import replace

from assistant.dialogue.handlers import orders
from assistant.dialogue.scene import Outcome, Scene, Search, refuse, tell
from assistant.events.lesson import WorksheetWritten
from assistant.events.refusals import ExportFailed
from assistant.rules.route import Route
from assistant.session.files import write_export
from assistant.sheets.exporters.exports import lesson_sheet
from assistant.sheets.exporters.pages import SheetPuzzle, worksheet_html, worksheet_key_html
from assistant.solver.solution import Watch
from assistant.solver.worksheet import answers
from assistant.storage.whole_files import cause_of
from grammar.commands.talk import PrintWorksheet


def print_worksheet(command: PrintWorksheet, scene: Scene) -> Outcome:
    if command.order:
        return _of_new_puzzles(command, scene)
    try:
        puzzles = lesson_sheet(scene.table)
    except ValueError as error:
        return refuse(scene, ExportFailed(str(error)))
    search = Search(
        lambda watch: answers([each.puzzle for each in puzzles], watch),
        lambda routes, after: _written(puzzles, routes, after, large=command.large),
    )
    return Outcome(scene, "done", search=search)


def _of_new_puzzles(command: PrintWorksheet, scene: Scene) -> Outcome:
    """They join the lesson's list, so that what was written on paper can be checked."""
    assert command.order
    routes: list[Route | None] = []

    def report(batch: orders.Batch, scene: Scene) -> Outcome:
        listed = orders.listing(batch.made, scene)
        puzzles = lesson_sheet(listed.table)[-len(batch.made) :]
        outcome = _written(puzzles, routes, listed, large=command.large)
        return outcome if outcome.status == "done" else replace(outcome, scene=scene)

    outcome = orders.ordering(command.order, scene, report)
    if (making := outcome.search) is None:
        return outcome

    def run(watch: Watch) -> orders.Batch:
        batch: orders.Batch = making.run(watch)
        routes.extend(answers([each.puzzle for each in batch.made if each.puzzle], watch))
        return batch

    return replace(outcome, search=Search(run, making.then))


def _written(
    puzzles: list[SheetPuzzle], routes: list[Route | None], scene: Scene, *, large: bool
) -> Outcome:
    try:
        sheet = write_export("worksheet.html", worksheet_html(puzzles, scene.today, large=large))
        answered = worksheet_key_html(puzzles, routes, scene.today, large=large)
        key = write_export(f"{sheet.stem}-key.html", answered)
    except OSError as error:
        return refuse(scene, ExportFailed(f"{cause_of(error)}."))
    return tell(scene, WorksheetWritten(sheet, key, tuple(each.number for each in puzzles)))
