"""Takes a file's bytes out of gzip, bzip2, xz, a zip archive or a workbook."""

import io
import re
from collections.abc import Callable
from typing import NamedTuple, Protocol

from ..._support.wording import printable, shorten
from .refusal import Refusal

MAX_BYTES = 128 * 2**20
SAVE_AS = "Save it as CSV or plain text, in UTF-8"


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


class Unpacked(NamedTuple):
    data: bytes
    #: The name of the file that held `data` before it was packed.
    name: str
    doubt: Refusal | None = None


def unpacked(stream: Readable, name: str) -> Unpacked:
    data = read_limited(stream)
    for signature, (kind, unpack) in _PACKINGS.items():
        if re.match(signature, data):
            try:
                return unpack(io.BytesIO(data), re.sub(r"(?i)\.(?:gz|bz2|xz)$", "", name))
            except (Refusal, MemoryError):
                raise
            except Exception as error:  # Each library has errors of its own, and many kinds.
                detail = printable(shorten(str(error), 200))
                raise Refusal(f"the {kind} is damaged or cut short ({detail}). {SAVE_AS}") from None
    return Unpacked(data, name)


def read_limited(stream: Readable) -> bytes:
    held = io.BytesIO()
    while chunk := stream.read(2**22):
        held.write(chunk)
        _check_size(held.tell())
    return held.getvalue()


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"it holds more than {MAX_BYTES >> 20} MiB, the limit for a word list")


def _gzip(packed: io.BytesIO, name: str) -> Unpacked:
    import gzip

    return Unpacked(read_limited(gzip.GzipFile(fileobj=packed)), name)


def _bzip2(packed: io.BytesIO, name: str) -> Unpacked:
    import bz2

    return Unpacked(read_limited(bz2.BZ2File(packed)), name)


def _xz(packed: io.BytesIO, name: str) -> Unpacked:
    import lzma

    return Unpacked(read_limited(lzma.LZMAFile(packed)), name)


def _zip(packed: io.BytesIO, name: str) -> Unpacked:
    import zipfile

    with zipfile.ZipFile(packed) as archive:
        # `zipfile` reads no more of a member than its stated size.
        _check_size(sum(member.file_size for member in archive.infolist()))
        if "xl/workbook.xml" in archive.namelist():
            return _workbook(packed)
        names = [name for name in archive.namelist() if not re.search("^__MACOSX/|/$", name)]
        if len(names) != 1:
            raise Refusal(f"this is a document, or an archive of {len(names)} files. {SAVE_AS}")
        with archive.open(names[0]) as member:
            return Unpacked(read_limited(member), names[0])


def _workbook(packed: io.BytesIO) -> Unpacked:
    """The first sheet that has anything, as CSV."""
    import csv

    try:
        import openpyxl
    except ImportError:
        raise Refusal(f"a workbook needs openpyxl: pip install openpyxl. Or: {SAVE_AS}") from None

    sheets = openpyxl.load_workbook(packed, read_only=True, data_only=True).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # The stated size of a sheet is often wrong.
    filled = [sheet for sheet in sheets if any(map(any, sheet.values))]
    data = io.BytesIO()
    text = io.TextIOWrapper(data, "utf-8-sig", newline="", write_through=True)
    writer = csv.writer(text, lineterminator="\n")
    for row in filled[0].values if filled else ():
        writer.writerow(row)
        _check_size(data.tell())
    doubt = Refusal(f"{len(filled)} sheets hold data, and only the first was read", line=1)
    return Unpacked(data.getvalue(), "sheet.csv", doubt if len(filled) > 1 else None)


_PACKINGS: dict[bytes, tuple[str, Callable[[io.BytesIO, str], Unpacked]]] = {
    rb"\x1f\x8b": ("gzip data", _gzip),
    rb"BZh\d1AY": ("bzip2 data", _bzip2),
    rb"\xfd7zXZ": ("xz data", _xz),
    rb"PK\x03\x04": ("workbook or zip archive", _zip),
}
