"""The package as a user gets it: built, and installed in an environment of its own."""

import os
import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.cli.program import run

ROOT = Path(__file__).parent.parent


def _python(*arguments):
    finished = run(*arguments, command=[sys.executable])
    assert finished.returncode == 0, finished.stderr.decode()


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    _python("-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture(scope="session", params=["wheel", "git"])
def _installed_command(request, tmp_path_factory):
    if request.param == "git" and not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("This is not a git clone.")
    source = f"git+{ROOT.as_uri()}" if request.param == "git" else request.getfixturevalue("wheel")
    home = tmp_path_factory.mktemp("venv")
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": str(home), "platbase": str(home)})
    interpreter = Path(paths["scripts"], Path(sys.executable).name)
    # Lends the dependencies with no download. The link to the checkout is not followed from here.
    Path(paths["purelib"], "lent.pth").write_text(sysconfig.get_path("purelib"))
    alone = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
    _python("-m", "pip", "--python", interpreter, "install", *alone, source)

    where = "import assistant, grammar; print(assistant.__file__, grammar.__file__, sep='\\n')"
    found = run("-c", where, command=[interpreter], cwd=home, PYTHONPATH="").stdout.decode()
    assert [Path(each).is_relative_to(home) for each in found.splitlines()] == [True, True]
    return [str(Path(paths["scripts"], "ricochet"))]


@pytest.fixture
def installed(_installed_command, tmp_path, monkeypatch):
    """The command, from a wheel and from a git URL, with the checkout out of its reach."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return _installed_command
