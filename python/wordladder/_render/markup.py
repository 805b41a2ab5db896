"""What HTML and SVG share."""

import html

from .._support.wording import printable


def escape(text: str) -> str:
    """For the text between tags. No user's text goes into an attribute."""
    return html.escape(printable(text), quote=False)
