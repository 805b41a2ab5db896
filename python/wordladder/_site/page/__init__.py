"""The daily game's page: the HTML, CSS and JavaScript of this folder, joined into one document."""

import base64
import json
import re
from collections.abc import Mapping
from pathlib import Path

from ..._render import scripts
from ..._render.labels import Labels
from ..._render.markup import attribute

_SLOT = re.compile(r"\{\{(\w+)\}\}")
_FOLDER = Path(__file__).parent


def document(data: Mapping[str, object], labels: Labels) -> str:
    """`data.js` says what is in `data`."""
    text = json.dumps({**data, "labels": labels}, ensure_ascii=False, separators=(",", ":"))
    slots = {key: attribute(label) for key, label in labels.items()} | {
        "data": base64.b64encode(text.encode(errors="replace")).decode(),
        "style": _read("style.css"),
        "script": scripts.joined(_FOLDER / "main.js"),
    }
    return _SLOT.sub(lambda slot: slots[slot[1]], _read("page.html"))


def _read(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")
