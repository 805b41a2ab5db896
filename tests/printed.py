"""Reads a document of worksheets back."""

from xml.etree import ElementTree


def sections(document):
    root = ElementTree.fromstring(document.removeprefix("<!DOCTYPE html>"))
    return root.findall("body/main/section")


def text_of(element):
    return " ".join(element.itertext())


def rows(section):
    return [["".join(cell.itertext()) for cell in row] for row in section.iter("tr")]


def clues(section):
    return [span.text for span in section.findall(".//td[@class='task']/span")]


def boxes(section):
    """For each rung, the classes of what is in each column."""
    return [[cell.get("class") for cell in row[2][:-1]] for row in section.iter("tr")]


def answers(document):
    return [[item.text for item in each] for each in sections(document)[-1].iter("ol")]
