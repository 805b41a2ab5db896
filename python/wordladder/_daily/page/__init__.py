"""The daily game's page: the HTML, CSS and JavaScript of this folder, joined into one document."""

import base64
import json
import re
from collections.abc import Mapping
from pathlib import Path

from ..._render.labels import Labels
from ..._render.markup import attribute

_SLOT = re.compile(r"\{\{(\w+)\}\}")
_IMPORT = re.compile(r'(?m)^import \{[^}]*\} from "\./(\w+\.js)";\n')


def document(data: Mapping[str, object], labels: Labels) -> str:
    """`data.js` says what is in `data`."""
    text = json.dumps({**data, "labels": labels}, ensure_ascii=False, separators=(",", ":"))
    slots = {key: attribute(label) for key, label in labels.items()} | {
        "data": base64.b64encode(text.encode(errors="replace")).decode(),
        "style": _read("style.css"),
        "script": _with_its_imports("main.js", set()),
    }
    return _SLOT.sub(lambda slot: slots[slot[1]], _read("page.html"))


def _with_its_imports(name: str, included: set[str]) -> str:
    """The modules become one, so no two of them may declare the same name."""
    if name in included:
        return ""
    included.add(name)
    source = _read(name)
    imports = [_with_its_imports(other, included) for other in _IMPORT.findall(source)]
    return "".join(imports) + _IMPORT.sub("", source)


def _read(name: str) -> str:
    return (Path(__file__).parent / name).read_text("utf-8")
