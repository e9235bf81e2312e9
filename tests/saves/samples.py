"""Files of format version 1. They stand for users' files, so never edit or remake them."""

from pathlib import Path

FOLDER = Path(__file__).with_name("version1")
