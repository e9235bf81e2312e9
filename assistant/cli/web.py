"""`ricochet web`: the same conversation, as a page."""

import contextlib
import os
import sys
import threading
import webbrowser
from argparse import Namespace

from assistant.cli.arguments import game_flags
from assistant.cli.output import write
from assistant.meaning.supply import SUPPLY
from assistant.session.session import Session
from assistant.session.startup import open_session
from assistant.storage.folders import rooms_folder
from assistant.web.guests.room_file import find_room
from assistant.web.guests.roster import Roster
from assistant.web.hub import Hub
from assistant.web.serving import addresses
from assistant.web.serving.server import serve

# The talk button takes the place of a wake word, and the terminal's picture is not the page's.
_OVERRIDES = {"wake_word": "", "plain": False, "greeted": True}


def run_web(arguments: Namespace) -> int:
    session = open_session(
        **game_flags(arguments), overrides=_OVERRIDES, background=True, served=True
    )
    with SUPPLY.fetching(), contextlib.closing(session):
        roster, share = _roster_for(session), arguments.share
        with addresses.listen(arguments.port, roster.port, share=share) as listener:
            port = roster.port = listener.getsockname()[1]
            shared = [f"{each}:{port}" for each in addresses.room_addresses()] if share else None
            is_chosen = bool(arguments.puzzle or arguments.game == "robots" or roster.save)
            hub = Hub(session, roster, rooms_folder(), shared, is_chosen=is_chosen)
            if roster.save:
                hub.door.keep()
            address = f"http://{addresses.LOOPBACK}:{port}/host?token={roster.token}"
            write("\n".join([address, *_directions(shared, roster.code)]))
            if arguments.browser and _has_screen():
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            serve(hub, listener, addresses.own_names(share=share))
    return 0


def _roster_for(session: Session) -> Roster:
    keeper = session.keeper
    paths = (keeper.path, keeper.recovered_from) if keeper else ()
    return find_room(rooms_folder(), [str(path.resolve()) for path in paths if path]) or Roster()


def _directions(shared: list[str] | None, code: str) -> list[str]:
    lines = [
        "Open that address to play, and keep it to yourself. Ctrl-C stops the game, which is saved."
    ]
    if shared:
        lines.append(f"Others on this network open http://{shared[0]} and enter the code {code}.")
    elif shared is not None:
        lines.append(
            f"The code is {code}, but this machine is on no network; join one and start again."
        )
    return lines


def _has_screen() -> bool:
    """With no desktop, Python would start a text browser in this very terminal."""
    is_named = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    return is_named or sys.platform in ("win32", "darwin")
