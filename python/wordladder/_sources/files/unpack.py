"""Takes a file's bytes out of gzip, bzip2, xz or a zip archive, and a workbook's rows out of it."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager

from ..._support.light_typing import Any
from ..._support.wording import printable, quote, shorten
from .refusal import SAVE_AS, Refusal

MAX_BYTES = 128 * 2**20
#: Ctrl-C gets in between reads of this size.
_CHUNK = 2**23
_ZIP = b"PK\3\4"
#: By its signature, the module that unpacks each kind.
_MODULES = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ": "lzma", _ZIP: "zipfile"}
Sheet = list[list[str]]


def unpacked(data: bytes, name: str) -> tuple[bytes | Sheet, str]:
    """With the name of the file that held them before it was packed."""
    module = next((module for mark, module in _MODULES.items() if data.startswith(mark)), None)
    if module is None:
        return data, name
    with _errors_explained():
        if module == "zipfile":
            sheet = workbook(data, MAX_BYTES)
            return _only_member(data) if sheet is None else (sheet, "sheet.xlsx")
        content = read_limited(__import__(module).open(io.BytesIO(data)))
        stem, suffix = os.path.splitext(name)
        return content, stem if suffix.lower() in (".gz", ".bz2", ".xz") else name


def workbook(data: bytes, most_bytes: int) -> Sheet | None:
    """The rows of its one sheet with data, or `None` if it is no workbook."""
    if not data.startswith(_ZIP):
        return None
    with _errors_explained():
        import zipfile

        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # `zipfile` reads no more of a member than its stated size.
            _check_size(sum(member.file_size for member in archive.infolist()), most_bytes)
            is_a_workbook = "xl/workbook.xml" in archive.namelist()
        return _only_sheet(data, most_bytes) if is_a_workbook else None


@contextmanager
def _errors_explained() -> Iterator[None]:
    try:
        yield
    except (Refusal, MemoryError):
        raise
    except ImportError as error:
        remedy = "pip install openpyxl" if error.name == "openpyxl" else "unpack the file first"
        raise Refusal(f"this Python has no module {error.name}: {remedy}. Or: {SAVE_AS}") from None
    except Exception as error:  # Each library has errors of its own, and many kinds.
        detail = printable(shorten(str(error), 200))
        reason = f"the archive or workbook is damaged or cut short ({detail}). {SAVE_AS}"
        raise Refusal(reason) from None


def read_limited(stream: Any, expected_size: int = 0, most_bytes: int | None = None) -> bytes:
    """The text of a text file is given as UTF-8."""
    chunks, size = [], 0
    try:
        while chunk := stream.read(min(expected_size or _CHUNK, _CHUNK)):
            chunks.append(chunk.encode() if isinstance(chunk, str) else chunk)
            _check_size(size := size + len(chunks[-1]), most_bytes or MAX_BYTES)
    except UnicodeError:
        reason = "it is not valid in the encoding that it was opened with. Pass open the right one"
        raise Refusal(reason) from None
    return b"".join(chunks)


def _check_size(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise Refusal(f"it holds more than {most_bytes >> 20} MiB, the limit for such a file")


def _only_member(data: bytes) -> tuple[bytes, str]:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = (member.filename for member in archive.infolist() if not member.is_dir())
        names = [name for name in files if not name.startswith("__MACOSX/")]
        if len(names) != 1:
            raise Refusal(f"this is a document, or an archive of {len(names)} files. {SAVE_AS}")
        with archive.open(names[0]) as member:
            return read_limited(member), names[0]


def _only_sheet(data: bytes, most_bytes: int) -> Sheet:
    import openpyxl

    from .decode import tidied

    sheets = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # The stated size of a sheet is often wrong.
    filled = [sheet for sheet in sheets if any(map(any, sheet.values))]
    if len(filled) > 1:
        both = f"{quote(filled[0].title)} and {quote(filled[1].title)}"
        raise Refusal(f"the sheets {both} both hold data. Save the one to be read as CSV")
    empty = {None, *openpyxl.cell.cell.ERROR_CODES}
    rows, size = [], 0
    for values in filled[0].values if filled else ():
        rows.append(["" if value in empty else tidied(str(value)) for value in values])
        size += sum(map(len, rows[-1])) + len(values)
        _check_size(size, most_bytes)
    return rows
