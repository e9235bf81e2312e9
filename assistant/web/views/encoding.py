"""The JSON that is sent. A part is encoded once, however many pages it goes to."""

import json
from typing import Any

Json = dict[str, Any]
Parts = dict[str, str]  # each a JSON text

as_text = json.JSONEncoder(separators=(",", ":")).encode
