"""A page's JavaScript modules as one script, since a page on a disk may not load modules."""

import re
from pathlib import Path

_IMPORT = re.compile(r'(?m)^import \{[^}]*\} from "(\.[\w./]+\.js)";\n')


def joined(entry: Path) -> str:
    """No two of the modules may declare the same name."""
    return _with_its_imports(entry, set())


def _with_its_imports(module: Path, included: set[Path]) -> str:
    if module in included:
        return ""
    included.add(module)
    source = module.read_text("utf-8")
    others = ((module.parent / path).resolve() for path in _IMPORT.findall(source))
    return "".join(_with_its_imports(other, included) for other in others) + _IMPORT.sub("", source)
