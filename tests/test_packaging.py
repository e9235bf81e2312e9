"""The built wheel plays on its own, and CI runs the README's own command."""

import os
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from tests.cli.program import WINNING_ROUTE, objects, run

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent


def python(*arguments):
    finished = run(*arguments, command=[sys.executable])
    assert finished.returncode == 0, finished.stderr.decode()


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    python("-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    (built,) = folder.glob("*.whl")
    return built


def test_the_wheel_holds_both_packages_whole_and_nothing_else(wheel):
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {
        path.relative_to(ROOT).as_posix()
        for package in ("assistant", "grammar")
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
        if path.parent != ROOT / "assistant" / "meaning" / "lines"
    }


def test_the_wheel_plays_outside_the_checkout(wheel, tmp_path):
    home = tmp_path / "venv"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": str(home), "platbase": str(home)})
    interpreter = Path(paths["scripts"], Path(sys.executable).name)
    python("-m", "pip", "--python", interpreter, "install", "--no-deps", "--no-index", wheel)
    # Lends the dependencies with no download. The link to the checkout is not followed from here.
    Path(paths["purelib"], "lent.pth").write_text(sysconfig.get_path("purelib"))

    def installed(*arguments, command=(Path(paths["scripts"], "ricochet"),), given=""):
        return run(*arguments, command=command, given=given, cwd=tmp_path, PYTHONPATH="")

    where = installed("-c", "import grammar; print(grammar.__file__)", command=[interpreter])
    assert Path(where.stdout.decode().strip()).is_relative_to(home)
    assert objects(installed("--json", given="\n".join(WINNING_ROUTE)))[-1]["state"]["solved"]
    assert "red" in objects(installed("--json", "--game", "robots"))[0]["state"]["pieces"]
    assert b"Rio Grande Games" in installed("print", "kit").stdout


def test_ci_ends_with_the_test_command_in_the_readme():
    command = (ROOT / ".ci" / "run").read_text(encoding="utf-8").splitlines()[-1]
    assert "pytest" in command
    assert command in (ROOT / "README.md").read_text(encoding="utf-8").splitlines()
