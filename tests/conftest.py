"""Keeps every test, and every program that a test starts, out of the user's own folders."""

import gc
import logging
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import platformdirs
import pytest
from hypothesis import HealthCheck, settings

from assistant.meaning.supply import SUPPLY
from assistant.session.reader import Reader

pytest_plugins = ["tests.installs"]

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    # The first is about this machine's load, and every test has the fixture below.
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")
gc.set_threshold(50_000)  # with thousands of tests in memory, each collection is slow

# The cache folder and the Hugging Face cache are left alone, so that models are fetched once.
_FOLDER_VARIABLES = {
    "XDG_CONFIG_HOME": "config",
    "XDG_DATA_HOME": "data",
    "XDG_DOCUMENTS_DIR": "documents",
}
if sys.platform == "win32":
    # Windows keeps settings, saves and the cache under one folder, so there the cache moves too.
    _FOLDER_VARIABLES = {
        "WIN_PD_OVERRIDE_LOCAL_APPDATA": "data",
        "WIN_PD_OVERRIDE_PERSONAL": "documents",
    }


class _Reraising(logging.Handler):
    def emit(self, record):
        if record.exc_info:
            raise record.exc_info[1]


@pytest.fixture(autouse=True)
def faults_raise(request):
    """The product logs a fault of its own and plays on. In a test that would hide it."""
    logger, handler = logging.getLogger("assistant"), _Reraising()
    if not request.node.get_closest_marker("expects_fault"):
        logger.addHandler(handler)
    yield
    logger.removeHandler(handler)


def _move_user_folders(home: Path) -> Iterator[Path]:
    with pytest.MonkeyPatch.context() as patch:
        for variable, name in _FOLDER_VARIABLES.items():
            patch.setenv(variable, os.fspath(home / name))
        # An old platformdirs ignores some of the variables, and tests would write to real folders.
        assert platformdirs.user_config_path().is_relative_to(home)
        assert platformdirs.user_data_path().is_relative_to(home)
        assert platformdirs.user_documents_path().is_relative_to(home)
        yield home


@pytest.fixture(scope="session", autouse=True)
def _folders_for_shared_fixtures(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Path]:
    yield from _move_user_folders(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session", autouse=True)
def model_lack():
    """Fetches the sentence model, or says why it cannot run. Then the words alone are used."""
    lack = SUPPLY.mend()
    assert lack in (None, "unsupported"), "The language model could not be fetched."
    return lack


@pytest.fixture(autouse=True)
def _lack_already_told(model_lack, monkeypatch):
    """A game says once that the model cannot run, ahead of whichever reply a test is reading."""
    if model_lack:
        begin = Reader.__init__

        def having_told(reader):
            begin(reader)
            reader._has_told_of_lack = True

        monkeypatch.setattr(Reader, "__init__", having_told)


@pytest.fixture(autouse=True)
def user_folders(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Path]:
    """The folder that holds this test's own config, data and documents folders."""
    # Numbered folders are found by listing the earlier ones, which is slow by the thousand.
    homes = tmp_path_factory.getbasetemp() / "homes"
    homes.mkdir(exist_ok=True)
    yield from _move_user_folders(Path(tempfile.mkdtemp(dir=homes)))
