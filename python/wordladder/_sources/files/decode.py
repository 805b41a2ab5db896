"""Bytes to text, without guessing."""

import codecs
import gzip
import io
import re
import zlib
from typing import IO

from ..._support.wording import quote
from .refusal import Refusal

MAX_BYTES = 128 * 2**20

# The UTF-32 marks come first, since one of them begins with a UTF-16 mark.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_SAVE_AS = "Save it as CSV or plain text, in UTF-8"
_NOT_TEXT = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a workbook, a document or a zip archive",
    rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|\x1f\x8b": "an archive that needs unpacking",
    rb"%PDF-|\{\\rtf|(?i:\s{0,99}<(?:\?xml|!doctype|html|table))": "a document with markup",
}
_INVISIBLE = "\ufeff\u200b\u2060\u00ad"


def text_of(stream: IO[bytes], encoding: str | None) -> str:
    """Every line of the result ends in a plain newline."""
    data = _read(stream)
    if data.startswith(b"\x1f\x8b"):
        try:
            data = _read(gzip.GzipFile(fileobj=io.BytesIO(data)))
        except (OSError, EOFError, zlib.error) as error:
            raise Refusal(f"the gzip data is damaged or cut short ({error})") from None
    for signature, kind in _NOT_TEXT.items():
        if re.match(signature, data):
            raise Refusal(f"this is {kind}, not a text file. {_SAVE_AS}")
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), encoding)
    if encoding is None:
        _refuse_binary(data[:4096].decode("latin-1"))
    text = _decode(data, encoding)
    _refuse_binary(text)
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    for line_end in ("\r\n", "\r", "\x85", "\u2028", "\u2029", "\f", "\v"):
        text = text.replace(line_end, "\n")
    return text.removesuffix("\x1a")


def _read(stream: IO[bytes] | gzip.GzipFile) -> bytes:
    chunks, size = [], 0
    while chunk := stream.read(2**22):
        chunks.append(chunk)
        size += len(chunk)
        if size > MAX_BYTES:
            raise Refusal(f"it holds more than {MAX_BYTES >> 20} MiB, the limit for a word list")
    return b"".join(chunks)


def _refuse_binary(text: str) -> None:
    if "\0" in text:
        order = "be" if text.index("\0") % 2 == 0 else "le"
        raise Refusal(
            f"this is binary data, not text. {_SAVE_AS}; "
            f'or if it is UTF-16, pass encoding="utf-16-{order}"'
        )


def _decode(data: bytes, encoding: str | None) -> str:
    try:
        text = data.decode(encoding or "utf-8")
        text.encode()  # A few codecs let lone surrogates through.
    except LookupError:
        raise ValueError(f"encoding {quote(encoding or '')} is not a text encoding") from None
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode("latin-1")
        line = len(re.findall("\r\0{0,3}\n|[\r\n]", before)) + 1
        if encoding:
            raise Refusal(
                f"not valid {encoding}. Pass the file's own encoding", line=line
            ) from None
        advice = "encoding", "latin-1", "If the file is Latin-1, pass {}"
        raise Refusal("not valid UTF-8", line=line, advice=advice) from None
    return text
