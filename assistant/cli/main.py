"""Runs one command, and turns whatever ends it into a status and at most one sentence."""

import errno
import gc
import logging
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from assistant.cli.arguments import parse_arguments, setting_overrides
from assistant.cli.log_file import keep_fault_log
from assistant.cli.output import prepare_streams, warn, write
from assistant.storage.folders import fault_log, settings_file
from assistant.storage.settings import Settings, load_settings

BAD_INPUT = 2
BUG = 70
# As a shell reports them: 128 and the signal's number.
INTERRUPTED = 130
CLOSED_PIPE = 141
TERMINATED = 143
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    # As an exception, it passes through the code that restores the terminal.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
    keep_fault_log()
    try:
        return _run(parse_arguments(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return INTERRUPTED
    except ValueError as error:
        warn(str(error))
        return BAD_INPUT
    except OSError as error:
        if _is_closed_pipe(error):
            return CLOSED_PIPE
        warn(f"Could not use {error.filename or 'the input or output'}: {error.strerror or error}.")
        return BAD_INPUT
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        logging.getLogger("assistant").exception("The program stopped.")
        warn(f"Ricochet stopped on a fault of its own, {error!r}; {fault_log()} shows where.")
        return BUG
    finally:
        _finish_output()


def _run(arguments: Namespace) -> int:
    """Each command imports its own code, so that none waits for another's libraries."""
    match arguments.command:
        case "web":
            from assistant.cli.web import run_web

            return run_web(arguments)
        case "solve":
            from assistant.cli.solve import run_solve

            return run_solve(arguments.file, as_json=arguments.json, seconds=arguments.seconds)
        case "print":
            from assistant.cli.printout import run_print

            return run_print(arguments)
        case "check":
            from assistant.cli.check import run_check

            return run_check(arguments.file, arguments.puzzle)
        case "doctor":
            from assistant.cli.doctor import run_doctor

            return run_doctor(_settings_for(arguments))
        case "fetch":
            from assistant.cli.fetch import run_fetch

            return run_fetch(_settings_for(arguments))
        case _ if arguments.version:
            from importlib.metadata import version

            write(f"ricochet {version('ricochet-assistant')}")
            return 0
        case _:
            # Starting makes many objects and no garbage, so collecting would only slow it.
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            from assistant.cli.play import run_play

            status = run_play(arguments)
            gc.freeze()  # or leaving would begin with a search of every object, for nothing
            return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument, with no file named."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def _settings_for(arguments: Namespace) -> Settings:
    settings, _ = load_settings(settings_file())
    return replace(settings, **setting_overrides(arguments))


def _finish_output() -> None:
    """Python would try again at exit to write what could not be written, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
