import codecs
import json
import os
from pathlib import Path

import pytest

from assistant.storage.text_files import parse_json, read_text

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


def test_curly_quotes_are_forgiven_but_kept_inside_sound_json():
    assert parse_json("{“runner”: “A1”}") == {"runner": "A1"}
    assert parse_json('{"team": "the “Owls”"}') == {"team": "the “Owls”"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "is empty"),
        ('{"size": [5, 5]\n "pieces": {}}', "line 2, column 2: a comma"),
        ('{\n\n"size": five}', "line 3, column 9: a value"),
        ("{size: 5}", "line 1, column 2: a name in double quotes"),
        ('{"slant": "\\"}', "line 1, column 11: a quotation is never closed"),
        ('{"size":\n[5, 5]\n\n', "ends too soon, on line 2"),
        ("{}\n{}", "line 2, column 1: there is more text"),
        pytest.param("\n" + "[" * 1_000_000, "more than 50 deep on line 2", id="deep lists"),
        pytest.param('{"a":' * 51 + "1" + "}" * 51, "more than 50 deep", id="deep objects"),
        pytest.param("[1,\n" + "9" * 100_000 + "]", "100 digits on line 2", id="huge number"),
    ],
)
def test_bad_json_gets_its_line_and_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_json(text)


def test_brackets_side_by_side_or_inside_quotes_are_not_nesting():
    data = [['\\"' + "[" * 100, index] for index in range(100)]
    assert parse_json(json.dumps(data)) == data
