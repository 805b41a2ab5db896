"""Writes the package's description: the README, with links that work away from the repository.

A package index shows the description alone, where a relative link or picture is broken. The release
workflow sets REPOSITORY_ADDRESS, and they then become absolute. Without it, a link becomes the
name of its file, and pictures are left out.
"""

import os
import re

from generated import SCRIPTS, write_or_check

LINK = re.compile(r"\[([^\[\]]+)\]\((?!https?:)([^)]+)\)")
PICTURE = re.compile(r"!\[([^\]]+)\]\(([^)]+)\)")
PARAGRAPH_OF_PICTURES = re.compile(r"(?m)^(?:!\[|<img ).*\n\n")
WHERE_FILES_ARE = "The files that this page names are in the source distribution.\n"


def with_an_address(readme: str, repository: str, commit: str) -> str:
    pages, files = f"{repository}/blob/{commit}", f"{repository}/raw/{commit}"
    text = PICTURE.sub(rf"![\1]({files}/\2)", readme)
    text = text.replace(' src="', f' src="{files}/').replace(' href="', f' href="{pages}/')
    return LINK.sub(rf"[\1]({pages}/\2)", text)


def without_an_address(readme: str) -> str:
    text = PARAGRAPH_OF_PICTURES.sub("", readme)
    text = LINK.sub(lambda link: f"{link[1]} (`{link[2].partition('#')[0]}`)", text)
    return f"{text}\n{WHERE_FILES_ARE}"


def description() -> str:
    readme = (SCRIPTS.parent / "README.md").read_text("utf-8")
    if repository := os.environ.get("REPOSITORY_ADDRESS"):
        return with_an_address(readme, repository, os.environ["GITHUB_SHA"])
    return without_an_address(readme)


if __name__ == "__main__":
    write_or_check(__doc__, lambda: {SCRIPTS / "description.md": description().encode()})
