"""Fuzz the file reader or the answer parser.

    python scripts/fuzz.py files|answers -max_total_time=60

Needs `atheris`. Add each finding to the ordinary tests. Each file is read with and without the fast
readers. Those readers and the answers' are in Rust, whose coverage the fuzzer sees only if the
module was built with these flags,

    RUSTFLAGS="-C debug-assertions -C passes=sancov-module -C llvm-args=-sanitizer-coverage-level=3
      -C llvm-args=-sanitizer-coverage-inline-8bit-counters" pip install .

with `CARGO_BUILD_TARGET` set, and `ubsan_with_fuzzer.so`, from `atheris.path()`, in `LD_PRELOAD`.
"""

import sys

import atheris
from generated import SCRIPTS

sys.path.append(str(SCRIPTS.parent / "tests" / "sources"))

with atheris.instrument_imports(include=["wordladder"]):
    from two_readers import check_readers_agree
    from wordladder import WordGraph
    from wordladder._sources.files import general  # noqa: F401 (It would load too late to be seen.)

GRAPH = WordGraph(["cat", "cot", "cog", "a b", "1", "é"], add_remove=True, normalize=True)
MARKED = WordGraph(["a-b", "a b", "c++", "10", "山水", "T恤", "--"], add_remove=True)
SPACED = WordGraph(["k a: t", "k ə t", "k @ t"], letters="spaced")
OPTIONS = [
    (name, encoding, column)
    for name in ("a.txt", "a.csv", "a.dic")
    for encoding in (None, None, None, "utf-16", "utf-7")
    for column in (None, None, 0, 1, "word")
]


def files(data: bytes) -> None:
    name, encoding, column = OPTIONS[sum(data[:1]) % len(OPTIONS)]
    options = {"encoding": encoding, "column": column}
    given = {option: value for option, value in options.items() if value is not None}
    check_readers_agree(data[1:], name, **given)


def answers(data: bytes) -> None:
    text = data.decode("utf-8", "surrogateescape")
    verdicts = [GRAPH.check(text), MARKED.check(text), SPACED.check(text, "k a: t", "k ə t")]
    for graph, ends in ((GRAPH, ("cat", "cog")), (MARKED, ("a-b", "山水"))):
        verdicts += [
            graph.check(text, *ends, extract=extract) for extract in (None, True, "tagged")
        ]
    for verdict in verdicts:
        assert 0 <= verdict.score <= (verdict.progress or 0) <= 1
        assert verdict.valid == (verdict.reason is None) == (verdict.fault is None)
        assert "<script" not in verdict._repr_html_()


if __name__ == "__main__":
    atheris.Setup(sys.argv[1:], {"files": files, "answers": answers}[sys.argv[1]])
    atheris.Fuzz()
