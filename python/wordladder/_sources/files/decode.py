"""Bytes to text, without guessing."""

import codecs
import re

from ..._support.wording import quote
from .refusal import Advice, Refusal
from .unpack import SAVE_AS

# The UTF-32 marks come first, since one of them begins with a UTF-16 mark.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = {
    rb"\xd0\xcf\x11\xe0": "an old workbook or a document",
    rb"PK\x03\x04|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|\x1f\x8b": "an archive to unpack",
    rb"%PDF-|\{\\rtf|(?i:\s{0,99}<(?:\?xml|!doctype|html|table))": "a document with markup",
}
_INVISIBLE = "\ufeff\u200b\u2060\u00ad\u200e\u200f"
_OWN_ENCODING = Advice("encoding", None, "Pass the file's own {}")


def text_of(data: bytes, encoding: str | None) -> str:
    """Carriage returns have become newlines in the result."""
    for signature, kind in _NOT_TEXT.items():
        if re.match(signature, data):
            raise Refusal(f"this is {kind}, not a text file. {SAVE_AS}")
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), encoding)
    if encoding is None:
        _refuse_binary(data[:4096].decode("latin-1"))
    text = _decode(data, encoding)
    _refuse_binary(text)
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.removesuffix("\x1a")


def _refuse_binary(text: str) -> None:
    if "\0" in text:
        order = "be" if text.index("\0") % 2 == 0 else "le"
        advice = Advice("encoding", f"utf-16-{order}", "Or if it is UTF-16, pass {}")
        raise Refusal(f"this is binary data, not text. {SAVE_AS}", advice)


def _decode(data: bytes, encoding: str | None) -> str:
    try:
        text = data.decode(encoding or "utf-8")
        if encoding:
            text.encode()  # A few codecs let lone surrogates through.
    except LookupError:
        raise ValueError(f"encoding {quote(encoding or '')} is not a text encoding") from None
    except UnicodeError as error:
        at = getattr(error, "start", 0)
        line = max(data.count(b"\n", 0, at), data.count(b"\r", 0, at)) + 1
        advice = _OWN_ENCODING
        if not encoding and _reads_as_latin_1(data[at : at + 2**20]):
            advice = Advice("encoding", "latin-1", "If the file is Latin-1, pass {}")
        raise Refusal(f"not valid {encoding or 'UTF-8'}", advice, line=line) from None
    return text


def _reads_as_latin_1(data: bytes) -> bool:
    """Other encodings show in Latin-1 as signs, Icelandic letters, or runs of accented letters."""
    return not re.search("[\x80-\x9f¡-¿×÷ðþýÐÞÝ]|[À-ÿ]{4}", data.decode("latin-1"))
