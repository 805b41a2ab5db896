"""Bytes to text, without guessing."""

import re

from ..._support.wording import quote
from .refusal import SAVE_AS, Advice, Refusal

# The UTF-32 marks come first, since one of them begins with a UTF-16 mark.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
_MARKUP = re.compile(rb"%PDF-|\{\\rtf|(?i:\s{0,99}<(?:\?xml|!doctype|html|table))")
_INVISIBLE = "\ufeff\u200b\u2060\u00ad\u200e\u200f"
_OWN_ENCODING = Advice(
    "If the file is Latin-1, pass {}; if not, pass its encoding", "encoding", "latin-1"
)
_UTF_16 = Advice("Or if it is UTF-16, pass {} or the big-endian form", "encoding", "utf-16-le")


def marked_encoding(data: bytes) -> str | None:
    """The one that its byte order mark names."""
    return next((name for name in _MARKED if data.startswith("\ufeff".encode(name))), None)


def decoded(data: bytes, encoding: str | None) -> str:
    """With the byte order mark, but without the end-of-file mark of DOS."""
    encoding = marked_encoding(data) or encoding
    if _MARKUP.match(data):
        raise Refusal(f"this is a document with markup, not a text file. {SAVE_AS}")
    if data.startswith(b"version https://git-lfs."):
        raise Refusal("this is a Git LFS pointer, and not the file itself. Run git lfs pull")
    if encoding is None and b"\0" in data:
        raise Refusal(f"this is binary data, not text. {SAVE_AS}", _UTF_16)
    try:
        text = data.decode(encoding or "utf-8")
    except LookupError:
        raise ValueError(f"encoding {quote(encoding or '')} is not a text encoding") from None
    except UnicodeError as error:
        at = getattr(error, "start", 0)
        line = max(data.count(b"\n", 0, at), data.count(b"\r", 0, at)) + 1
        raise Refusal(f"not valid {encoding or 'UTF-8'}", _OWN_ENCODING, line=line) from None
    return (checked_text(text) if encoding else text).removesuffix("\x1a")


def tidied(text: str) -> str:
    """Without the characters that nobody sees, and with every line end as a newline."""
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def checked_text(text: str) -> str:
    """An escape, or the wrong codec, can spell what no word could hold."""
    if not text.isprintable() and (bad := re.search("[\0\ud800-\udfff]", text)):
        raise Refusal(f"it holds {quote(bad[0])}, which is not text")
    return text
