"""The host's token, the join code, and each device with its seat."""

import hashlib
import re
import secrets
from dataclasses import dataclass, field
from typing import Literal

# No vowel, so it spells nothing, and no letter that is mistaken for another or for a digit.
_CODE_LETTERS = "BCDFGHJKMNPRSTVWXZ"
_CODE_LENGTH = 5
_TOKEN = re.compile(r"[\w-]{1,100}", re.ASCII)

Admission = Literal["seated", "asking", "removed"]


def new_token() -> str:
    return secrets.token_urlsafe(24)


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def digest(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


@dataclass
class Device:
    digest: str  # of its token, which only the device itself keeps
    name: str
    admission: Admission

    @property
    def id(self) -> str:
        return self.digest[:10]


@dataclass
class Roster:
    token: str = field(default_factory=new_token)
    code: str = field(default_factory=_new_code)
    port: int = 0
    save: str = ""  # the path of the save that the room plays in
    locked: bool = False
    devices: list[Device] = field(default_factory=list)

    @property
    def is_sound(self) -> bool:
        """Whether a page could use its token, code and port. One read from a file may not do."""
        is_code = len(self.code) == _CODE_LENGTH and set(self.code) <= set(_CODE_LETTERS)
        return is_code and bool(_TOKEN.fullmatch(self.token)) and 0 <= self.port <= 65535

    def is_host(self, token: str) -> bool:
        return secrets.compare_digest(digest(token), digest(self.token))

    def is_code(self, code: str) -> bool:
        return secrets.compare_digest(digest(re.sub(r"\W", "", code).upper()), digest(self.code))

    def device_with(self, token_digest: str) -> Device | None:
        return next((each for each in self.devices if each.digest == token_digest), None)

    def device_called(self, device_id: str) -> Device | None:
        return next((each for each in self.devices if each.id == device_id), None)

    def seated_at(self, name: str) -> list[Device]:
        return [each for each in self.devices if each.name == name and each.admission == "seated"]
