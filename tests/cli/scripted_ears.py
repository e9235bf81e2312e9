"""Runs ricochet with a file for a microphone, to test the terminal without the speech stack.

    python scripted_ears.py FOLDER --voice

Each line added to FOLDER/heard is an utterance, and what would be said goes to FOLDER/spoken.
"""

import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

from assistant.cli.main import main


class ScriptedHandsFree:
    def __init__(self, session, *, listen, on_heard, on_notice):
        self.listening = listen
        self._session, self._on_heard, self._on_notice = session, on_heard, on_notice
        self._folder = Path(sys.argv[1])

    def start(self):
        threading.Thread(target=self._listen, daemon=True).start()

    def speak(self, reply):
        self._log(reply.text)

    def hush(self):
        self._log("(hush)")

    def close(self, wait=True):
        self._log("(finish)" if wait else "(cut off)")

    def _log(self, text):
        with (self._folder / "spoken").open("a", encoding="utf-8") as spoken:
            print(text, file=spoken)

    def _listen(self):
        with (self._folder / "heard").open(encoding="utf-8") as heard:
            while self.listening:
                if text := heard.readline().strip():
                    self._hear(text)
                time.sleep(0.02)

    def _hear(self, text):
        if text == "(unplugged)":
            self._on_notice("The microphone stopped.")
            self.listening = False
        else:
            self._on_heard(text, None if text == "nice weather" else self._session.say(text))


if __name__ == "__main__":
    sys.modules["assistant.voice.hands_free"] = SimpleNamespace(HandsFree=ScriptedHandsFree)
    sys.exit(main(sys.argv[2:]))
