"""How well bids with unusual names, and commands that are not moves, are heard.

    python -m tests.bench.voice_commands record FOLDER
    python tests/bench/voice_commands.py score FOLDER

Recording needs flite. Scoring uses only the public interface, so any release can be scored on the
same clips. A clip is right when it gets the reply that its line gets when typed. The status is 1
if any was played as a move.
"""

import argparse
import json
import re
import sys
from collections import Counter
from pathlib import Path
from random import Random

import assistant

NAMES = "Xiomara Tadeusz Oluwaseun Ingeborg Zephyr Kwabena Perpetua Anselm Ryuji Thandiwe".split()
NUMBERS = "four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split()
IN_THE_ACTIVITY = """
read the board | where is the runner | where is the blocker | where is the target | row three
what is on C three | column D | what is around B two | where can the blocker go | why did it stop
what if blocker up then left | read my moves | last move | how many moves | repeat | rules | help
which way is up | help with teams | hint | give me a hint | can it still be solved | words only
show the solution | show the picture | be brief | be detailed | speak faster | speak slower
wait longer | sounds off | use the headset | settings | pause game | quit | start over | give up
undo | take back | scratch that | take that back | undo runner down | can the blocker go left
plan blocker up then left | read my plan | check the plan | is it solved | how big is the board
how many attempts are left | read the record | what words have you learned | wake word is robot
teams are Owls and Foxes | rudder means runner | new board six by six | edit this board
what moves are possible | where are the walls | results | should I move the blocker up
"""
IN_THE_CONTEST = """
scores | what are the bids | how long is left | close the bidding | pause the timer | row fourteen
restart the timer | nobody can do it | how many chips are left | who is playing | where is red
where is the yellow robot | where can green go | describe the target | what is around G seven
walls in the top left | list the targets | where is the blue triangle | where is the vortex
where can I reach the target from | set the timer to two minutes | turn off the timer | column K
give that chip to Ben | Carla joins | Ben leaves | give Anna a head start | end the game
what is the game ID | which faces | try red up | what if blue left | read the scratch board
cancel Anna's bid | what is on M nine | where are the diagonal walls | first to five chips wins
help with robots | which cells are blocked | set it aside
"""


def cases(source: Random) -> list[dict]:
    found = []
    for name in NAMES:
        players = NAMES[:5] if name in NAMES[:5] else NAMES[5:]
        setup = {"game": "robots", "players": players, "seed": 1}
        for form in ("{} bids {}", "{} bids {}", "{}, {}"):
            line = form.format(name, source.choice(NUMBERS))
            found.append({"kind": "bids", "setup": setup, "after": ["next chip"], "line": line})
    contest = {"game": "robots", "players": ["Anna", "Ben"], "seed": 1}
    for lines, setup, after in (
        (IN_THE_ACTIVITY, {}, ["runner down"]),
        (IN_THE_CONTEST, contest, ["next chip", "Anna bids nine"]),
    ):
        for line in lines.strip().replace("\n", " | ").split(" | "):
            found.append({"kind": "commands", "setup": setup, "after": after, "line": line})
    return found


def record(folder: Path, names: list[str] | None) -> None:
    from assistant.voice.training import corpus, voices
    from tests.voice.clips import write_clip

    source, listed = Random(1), []
    voices.reseed(1)
    folder.mkdir(parents=True, exist_ok=True)
    for voice in names or corpus.LEFT_OUT_VOICES:
        for case in cases(source):
            listed.append(case | {"audio": f"{len(listed)}.flac", "voice": voice})
            write_clip(folder / listed[-1]["audio"], voices.speak(voice, case["line"], source))
    (folder / "cases.json").write_text(json.dumps(listed))


def started(case: dict):
    talk = assistant.Conversation(**case["setup"])
    for line in case["after"]:
        talk.say(line)
    return talk


def outcome(talk, replies) -> tuple:
    """The timer runs on, so its seconds are left out."""
    text = " ".join(reply.text for reply in replies)
    return talk.state() | {"seconds_left": None}, re.sub(r"\d+ (second|minute)s?", "", text)


def verdict(case: dict, listener, folder: Path) -> tuple[str, str]:
    typed, talk = started(case), started(case)
    before = outcome(talk, [])[0]
    wanted = outcome(typed, [typed.say(case["line"])])
    replies = listener.hear(talk, folder / case["audio"])
    heard, text = outcome(talk, replies), " ".join(reply.text for reply in replies)
    if heard == wanted:
        return "right", text
    if heard[0] not in (before, wanted[0]):
        has_moved = len(heard[0]["moves"]) > len(before["moves"])
        return "played as a move" if has_moved else "wrong", text
    if replies and replies[-1].status == "question" and outcome(talk, [talk.say("yes")]) == wanted:
        return "right after a yes", text
    return "missed", text


def score(folder: Path) -> int:
    listener, counts = assistant.Listener(), {"bids": Counter(), "commands": Counter()}
    for case in json.loads((folder / "cases.json").read_bytes()):
        found, text = verdict(case, listener, folder)
        counts[case["kind"]][found] += 1
        if found != "right":
            print(f"{found}: {case['line']} ({case['voice']}) -> {text[:80]}")
    for kind, count in counts.items():
        print(
            f"{count.total()} {kind}:", ", ".join(f"{n} {what}" for what, n in count.most_common())
        )
    return any(count["played as a move"] for count in counts.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Score bids and commands that are not moves.")
    parser.add_argument("step", choices=["record", "score"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--voices", nargs="+", help="those that training left out, at first")
    arguments = parser.parse_args()
    if arguments.step == "score":
        sys.exit(score(arguments.folder))
    record(arguments.folder, arguments.voices)
