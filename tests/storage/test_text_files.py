import codecs
import os
from pathlib import Path

import pytest

from assistant.storage.text_files import read_text

TEXT = "Équipe “Hiboux” – 5 €\nrunner down\n"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX devices and permissions")


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "route.txt"
        path.write_bytes(data)
        return path

    return save


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (b"", "cp1252"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_every_usual_way_of_saving_reads_alike(saved, mark, encoding, newline):
    assert read_text(saved(mark + TEXT.replace("\n", newline).encode(encoding))) == TEXT


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize(
    "text", ["Hélène", "Zoë", "Müller’s", "Élodie", "Françoise", "“Owls” – up", "Günther, Søren"]
)
def test_accents_from_windows_and_from_a_mac_read_alike(saved, encoding, text):
    assert read_text(saved(text.encode(encoding))) == text


def test_an_empty_file_is_empty_text(saved):
    assert read_text(saved(b"")) == ""


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"PK\x03\x04\x14\0\x06\0workbook",
        b"%PDF-1.7\n",
        b"{\\rtf1\\ansi runner down}",
        bytes(100),
        bytes(range(256)),
        "runner".encode("utf-16")[:-1],
    ],
)
def test_what_is_not_text_is_refused(saved, data):
    with pytest.raises(ValueError, match=r"route\.txt .*not plain text"):
        read_text(saved(data))


def test_the_limit_is_ten_megabytes(saved):
    assert len(read_text(saved(b"x" * 10_000_000))) == 10_000_000
    with pytest.raises(ValueError, match=r"route\.txt is over the limit of 10 MB"):
        read_text(saved(b"x" * 10_000_001))


def test_folders_and_missing_files(tmp_path):
    with pytest.raises(ValueError, match="is a folder"):
        read_text(tmp_path)
    with pytest.raises(ValueError, match=r"no file called .*lost\.txt"):
        read_text(tmp_path / "lost.txt")


def test_an_unprintable_name_is_escaped(tmp_path):
    with pytest.raises(ValueError, match="no file called") as refusal:
        read_text(tmp_path / "a\0\n\x1b")
    assert str(refusal.value).isprintable()


@posix_only
def test_an_unreadable_file_gives_the_cause(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(ValueError, match="loop cannot be read: too many levels"):
        read_text(tmp_path / "loop")


@posix_only
def test_an_endless_device_is_refused():
    with pytest.raises(ValueError, match="over the limit"):
        read_text(Path("/dev/zero"))


@posix_only
def test_a_pipe_is_read():
    reading, writing = os.pipe()
    os.write(writing, TEXT.encode())
    os.close(writing)
    try:
        assert read_text(Path(f"/dev/fd/{reading}")) == TEXT
    finally:
        os.close(reading)


@posix_only
def test_a_pipe_that_nothing_writes_to_does_not_hang(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert read_text(tmp_path / "pipe") == ""


def test_a_terminal_s_colour_codes_are_dropped(saved):
    assert read_text(saved(b"\x1b[1;31mred\x1b[0m up\n")) == "red up\n"
