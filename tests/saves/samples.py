"""Files of each format version. They stand for users' files, so never edit or remake them."""

from pathlib import Path

FOLDER = Path(__file__).with_name("version1")
FOLDER_2 = FOLDER.with_name("version2")
