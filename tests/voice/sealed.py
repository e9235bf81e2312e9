"""Runs a command that Linux ends at its first attempt to open a network socket.

    python tests/voice/sealed.py COMMAND...

It is the kernel that watches, since a library's own threads go unseen by Python. Sockets that are
files are let through, because the virtual microphone is one.
"""

import ctypes
import os
import platform
import socket
import struct
import sys

SOCKET_CALLS = {"x86_64": 41, "aarch64": 198}

_LOAD, _JUMP_IF_EQUAL, _RETURN = 0x20, 0x15, 0x06
_CALL, _FIRST_ARGUMENT = 0, 16
_KILL, _ALLOW = 0x8000_0000, 0x7FFF_0000
_NO_NEW_PRIVILEGES, _SET_SECCOMP, _FILTER = 38, 22, 2


def seal() -> None:
    steps = [
        (_LOAD, 0, 0, _CALL),
        (_JUMP_IF_EQUAL, 0, 3, SOCKET_CALLS[platform.machine()]),
        (_LOAD, 0, 0, _FIRST_ARGUMENT),
        (_JUMP_IF_EQUAL, 1, 0, socket.AF_UNIX),
        (_RETURN, 0, 0, _KILL),
        (_RETURN, 0, 0, _ALLOW),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    program = struct.pack("HP", len(steps), ctypes.addressof(code))
    prctl = ctypes.CDLL(None).prctl
    assert prctl(_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0))) == 0
    assert prctl(_SET_SECCOMP, ctypes.c_ulong(_FILTER), program) == 0


if __name__ == "__main__":
    seal()
    os.execv(sys.argv[1], sys.argv[1:])
