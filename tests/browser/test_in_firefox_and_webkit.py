"""The pages in the two other engines, with real keys and clicks."""

import io
from datetime import date

import pypdf
from other_browsers import BACKSPACE, ENTER, eventually, firefox
from wordladder import worksheet


def test_a_short_game_with_a_reload(other_browser, tmp_path, english):
    browser = other_browser
    # This is the last day of its calendar, and so is the one to open on any later date.
    page = english.site([("cold", "warm")], start=date(2020, 1, 6))
    (path := tmp_path / "index.html").write_text(page, "utf-8")
    browser.open(path)
    browser.type(f"cxrd{ENTER}")
    eventually(lambda: "not in the dictionary" in browser.texts("#message")[0])
    browser.click("#typed .tile:nth-child(2)")
    browser.type(f"o{ENTER}")
    browser.click("#hint")
    hints = eventually(lambda: browser.texts("#hints li"))
    browser.reload()
    assert browser.texts("#rungs .spoken") == ["cold", "cord"]
    assert browser.texts("#hints li") == hints == ["From here, you can get there in 3 steps."]
    browser.type(f"carx{ENTER}{BACKSPACE}d{ENTER}wa{ENTER}wardxx{ENTER}warp{BACKSPACE}")
    browser.click(".keys:last-child .key:nth-last-child(2)")  # It is the "m".
    browser.click("#play")
    [result] = eventually(lambda: browser.texts("#result pre"))
    assert result == "Word ladder #1\n4 steps · Par 4\n🟩🟩🟩🟩 💡1"


def test_a_rung_is_filled_in_and_corrected_by_clicking(other_browser, tmp_path):
    browser = other_browser
    (path := tmp_path / "sheet.html").write_text(worksheet([["cat", "cot", "dot"]]), "utf-8")
    browser.open(path)
    browser.click("tr:nth-child(2) .box")
    browser.type("cxt")
    eventually(lambda: browser.texts(".boxes") == ["cat", "cxt✗", ""])
    browser.click("tr:nth-child(2) .box:nth-child(2)")
    browser.type("cit")
    eventually(lambda: browser.texts(".boxes") == ["cat", "cit✗", ""])
    for _ in range(2):
        browser.click("tr:nth-child(2) .box:nth-child(2)")
    browser.type(f"o{ENTER}dox{ENTER}{BACKSPACE}t")
    eventually(lambda: browser.texts(".finished") != [""])
    browser.reload()
    assert browser.texts(".boxes") == ["cat", "cot✓", "dot✓"]


def test_firefox_strands_no_rung_alone_on_a_page(tmp_path):
    words = [f"aaa{letter}" for letter in "abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμνξοπρστυφχψω"]
    ladders = [words[:length] for length in range(18, 49)]
    (path := tmp_path / "sheets.html").write_text(worksheet(ladders), "utf-8")
    with firefox(tmp_path) as browser:
        browser.open(path)
        pages = [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(browser.pdf())).pages]
    rungs = [text.count("Change one letter") + text.count("Start here") for text in pages]
    assert {1, 2}.isdisjoint(rungs) and sum(rungs) == sum(map(len, ladders))
