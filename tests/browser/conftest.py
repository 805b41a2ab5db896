"""The browsers, for the tests that `--browser` asks for. They are found on the path."""

import shutil
from pathlib import Path

import pytest
from other_browsers import firefox, webkit
from player import DAYS, START, Player

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    assert chromium, "these tests need chromium on the path"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(params=[firefox, webkit])
def other_browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as started:
        yield started


@pytest.fixture
def new_context(browser):
    """A browser profile. Its test fails if a page throws, opens an alert or asks the network."""
    contexts, faults = [], []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    def make(**options):
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(10_000)
        context.route(lambda url: not url.startswith("file:"), refuse)
        context.on("weberror", lambda error: faults.append(error.error.message))
        context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        return context

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def barriers():
    """What axe finds in the way of people with disabilities, such as a low contrast."""

    def find(page):
        page.evaluate(AXE.read_text("utf-8"))
        found = page.evaluate("axe.run()")["violations"]
        return [(each["id"], [node["target"] for node in each["nodes"]]) for each in found]

    return find


@pytest.fixture(scope="session")
def document(english):
    return english.site(DAYS, start=START)


@pytest.fixture
def path(tmp_path, document):
    (tmp_path / "index.html").write_text(document, "utf-8")
    return tmp_path / "index.html"


@pytest.fixture
def visit(new_context, path):
    def open_at(now, **options):
        return Player(new_context(**{"timezone_id": "UTC", **options}), path, now)

    return open_at


@pytest.fixture
def show(new_context, tmp_path):
    def open_page(document, **options):
        (tmp_path / "sheets.html").write_text(document, "utf-8")
        page = new_context(**options).new_page()
        page.goto((tmp_path / "sheets.html").as_uri())
        return page

    return open_page
