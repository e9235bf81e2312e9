import json

import pytest

from assistant.sheets.importers.json_text import parse_json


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
        ('{"size": [5, 5],\n}', "a comma has nothing after it"),
        ("[5, 5, ]", "a comma has nothing after it"),
        ('["a,]" 5]', "a comma or a closing bracket is missing"),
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
