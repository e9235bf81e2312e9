"""What Tab offers: whole phrases that the grammar takes and that the game would not refuse."""

from collections.abc import Callable
from itertools import islice

from assistant.dialogue.scene import Scene
from assistant.narration.guidance import help_phrases
from assistant.reply import Weighing
from assistant.storage.folders import cache_folder
from grammar.completion import completions
from grammar.situation import Situation

_MOST = 24
_MOST_TRIED = 300
_ALWAYS_HANDY = ("start over", "scratch that", "read my moves", "repeat", "help")


def suggestions(
    text: str, scene: Scene, situation: Situation, weigh: Callable[[str], Weighing]
) -> list[str]:
    """Each takes the place of what follows the last space in `text`."""
    if not text.strip():
        offered = [*help_phrases(scene.game, planning=scene.planning), *_ALWAYS_HANDY]
        return [phrase for phrase in dict.fromkeys(offered) if _is_useful(weigh(phrase))]
    said = text[: text.rfind(" ") + 1]
    found = completions(text, situation, cache_folder())[:_MOST_TRIED]
    useful = (
        each.text for each in found if not each.is_whole or _is_useful(weigh(said + each.text))
    )
    return list(islice(useful, _MOST))


def _is_useful(weighing: Weighing) -> bool:
    return weighing.kind in ("change", "query", "guess")
