"""Hostile objects, results that cannot fit, threads, forks, signals and leaks."""

import gc
import os
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import dictionaries
import pytest
from wordladder import WordGraph, ladder_length, shortest_ladder

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and interval timers")
GRAPH = WordGraph(["a", "b"])
READERS = [
    lambda words: ladder_length("a", "b", words),
    lambda words: shortest_ladder("a", "b", words),
    WordGraph,
    GRAPH.without,
    GRAPH.check,
    lambda words: GRAPH.distances([words]),
    lambda words: GRAPH.puzzles(1, common=words),
]


@pytest.mark.parametrize("read", READERS)
def test_an_error_from_an_iterable_comes_through(read):
    def words():
        yield "a"
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        read(words())


@pytest.mark.parametrize("read", READERS[:5])
def test_a_set_that_changes_while_it_is_read(read):
    words = {"a", "b"}
    with pytest.raises(RuntimeError, match="changed size"):
        read(words.add(word * 2) or word for word in words)


def test_a_list_that_another_thread_changes():
    words = ["ab"] * 200_000

    def churn():
        for _ in range(8):
            del words[1:]
            words.extend(f"{n % 99:02}" for n in range(70_000))

    with ThreadPoolExecutor() as pool:
        churning = pool.submit(churn)
        while not churning.done():
            assert ladder_length("aa", "ab", words) == 2


def test_subclasses_are_read_by_their_content_and_their_own_iteration():
    class Word(str):
        __len__ = __hash__ = __eq__ = __str__ = lower = strip = None

    class Words(list):
        def __iter__(self):
            return iter(["ab", "bb"])

    words = [Word("ab"), "zz", Word("bb")]
    assert ladder_length(Word("aa"), Word("bb"), words) == ladder_length("aa", "bb", Words()) == 3
    graph = WordGraph(words, normalize=True)
    assert graph.shortest_ladder(Word("AA"), Word("BB")) == ["aa", "ab", "bb"]
    assert graph.check([Word("AB"), Word("bb")])
    assert graph.check(Word("ab bb"))


def test_a_graph_keeps_no_subclass_alive():
    class Word(str):
        pass

    word = Word("a")
    word.graph, alive = WordGraph([word]), weakref.ref(word)
    del word
    gc.collect()
    assert alive() is None


def test_a_progress_callback_may_raise_or_use_the_graph():
    graph = WordGraph(dictionaries.cube(15))
    with pytest.raises(ZeroDivisionError):
        graph.distance_histogram(progress=lambda done, total: 1 / 0)
    seen = set()
    histogram = graph.distance_histogram(
        progress=lambda *_: seen.add(graph.distance("a" * 15, "b" * 15))
    )
    assert (seen, histogram[15]) == ({15}, 2**14)


@pytest.mark.parametrize(
    "call",
    [
        "list(ladders(60))",
        "list(ladders(23))",
        "ladders(60)[:]",
        "ladders(200_000)[1]",
        "WordGraph(clique(20_000)).to_scipy()",
        "WordGraph(clique(20_000)).to_networkx()",
        "WordGraph(clique(20_000)).puzzles(10**8)",
        "WordGraph(itertools.repeat('a'))",
        "ladder_length('a', 'b', itertools.repeat('a'))",
        "WordGraph(['a']).distances(itertools.repeat(('a', 'a')))",
    ],
)
@pytest.mark.exhaustive(always=1)
def test_what_cannot_fit_raises(python, call):
    code = f"""
        import itertools
        from dictionaries import clique, diamonds
        def ladders(count):
            words = diamonds(count)
            return shortest_ladders(words[0], words[-1], words)
        try:
            {call}
        except MemoryError:
            print(ladder_length("a", "b", ["b"]))
    """
    assert python(code, memory=600 * 2**20) == "2"


def test_many_threads_on_one_graph(english):
    def work(_):
        ladders = english.shortest_ladders("black", "white")
        return (
            ladders[-1],
            english.puzzles(99, length=4, seed=1),
            english.distance_histogram(length=3),
        )

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, range(32))) == [work(0)] * 32


def test_threads_can_share_one_iterator():
    ladders = WordGraph(dictionaries.cube(7)).shortest_ladders("a" * 7, "b" * 7)
    shared = iter(ladders)
    with ThreadPoolExecutor(4) as pool:
        parts = list(pool.map(list, [shared] * 4))
    assert sorted(ladder for part in parts for ladder in part) == list(ladders)


def test_long_work_lets_other_threads_run(python):
    code = """
        import sys, threading
        from dictionaries import cube
        graph, order = WordGraph(cube(13)), []
        graph.distance_histogram()  # Its imports would release the GIL too.
        def work_until_another_thread_has_run():
            while not order:
                graph.distance_histogram()
            order.append("done")
        sys.setswitchinterval(999)  # Now only a release of the GIL lets this thread go on.
        thread = threading.Thread(target=work_until_another_thread_has_run)
        thread.start()
        order.append("meanwhile")
        thread.join()
        print(*order)
    """
    assert python(code) == "meanwhile done"


@posix_only
def test_a_forked_child_can_use_threads_too(python):
    code = """
        import os
        graph = WordGraph.english()
        before = graph.distance_histogram(length=5)
        if os.fork() == 0:
            os._exit(graph.distance_histogram(length=5) != before)
        print(os.wait()[1])
    """
    assert python(code) == "0"


@posix_only
@pytest.mark.parametrize(
    "call",
    [
        "graph.distance_histogram()",
        "graph.distance_histogram(workers=1)",
        "graph.word_stats()",
        "graph.hardest_ladder()",
        "graph.distances(zip(words, reversed(words)))",
        "graph.puzzles(10**15)",
        "while True: graph.find_ladder(words[0], words[-1], steps=200_000, shortcuts=False)",
        "collections.deque(graph.find_ladders(words[0], words[-1], steps=30), 0)",
        "graph.puzzles(10**6, max_solutions=1)",
        "collections.deque(graph.shortest_ladders(words[0], words[-1]), 0)",
        "ladder_length('a', 'b', itertools.repeat('cc'))",
        "graph.without(itertools.repeat('c'))",
    ],
)
@pytest.mark.exhaustive(always=1)
def test_ctrl_c_stops_work_that_would_outlast_the_test(python, call):
    code = f"""
        import collections, itertools, signal
        from dictionaries import cube
        words = cube(18)
        graph = WordGraph(words)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.3)
            {call}
        except KeyboardInterrupt:
            print(graph.distance(words[0], words[-1]))
    """
    assert python(code) == "18"


def test_calls_leak_no_references():
    words = ["".join(pair) for pair in ("aa", "ab", "bb")]
    graph = WordGraph(words)

    def calls():
        ladder_length(words[0], words[2], words)
        list(WordGraph(words, normalize=True).shortest_ladders(words[0], words[2]))
        graph.distances([words[:2]]), graph.distances_from(words[0]), graph.components()
        graph.puzzles(1), graph.check(words), graph.hardest_ladder()
        with suppress(TypeError):
            ladder_length(words[0], words[2], [*words, 1])

    calls()
    gc.collect()
    references, blocks = list(map(sys.getrefcount, words)), sys.getallocatedblocks()
    for _ in range(3000):
        calls()
    gc.collect()
    assert list(map(sys.getrefcount, words)) == references
    assert sys.getallocatedblocks() - blocks < 1000


@pytest.mark.parametrize(
    "loop",
    [
        'graph.distance("COLD", "WÄRM")',
        "WordGraph(time.sleep(0) or word for word in ['a'] * 999)",
        "ladder_length('a', 'b', (time.sleep(0) or word for word in ['a'] * 999))",
        "graph.distances([(time.sleep(0) or word for word in 'ab') for _ in range(99)])",
        "graph.distance_histogram(length=2, progress=lambda *_: time.sleep(0.01))",
        "graph.puzzles(2000, length=3, seed=1)",
        "litter(), graph.components()",
    ],
)
@pytest.mark.exhaustive(always=2)
def test_a_daemon_thread_may_be_at_work_when_python_exits(python, loop):
    code = f"""
        import gc, threading, time
        gc.set_threshold(50)
        graph = WordGraph.english(level=20)
        uncollected = []
        class Cycle:
            def __init__(self):
                self.itself = self
            def __del__(self, sleep=time.sleep, count_off=uncollected.pop):
                count_off()
                sleep(0.001)
        def litter():  # With no bound, garbage could come faster than its finalisers clear it.
            if len(uncollected) < 20:
                uncollected.append(1)
                Cycle()
        class SlowToGo:  # Keeps the exit going for long enough that the threads wake during it.
            def __del__(self, sleep=time.sleep):
                sleep(0.05)
        rounds = threading.Semaphore(0)
        def work():
            while True:
                {loop}
                rounds.release()
        for _ in range(4):
            threading.Thread(target=work, daemon=True).start()
        for _ in range(8):
            rounds.acquire()
        time.slow_to_go = SlowToGo()
        print("bye")
    """
    assert [python(code) for _ in range(2)] == ["bye"] * 2


@pytest.mark.parametrize(
    ("words", "call"),
    [
        (
            "['ab' * 10**6, 'ba' * 10**6]",
            "WordGraph(words, anagram=True).neighbors('aabb' * 500_000)",
        ),
        ("['ÁB' * 10**6]", "WordGraph(words, normalize=True)"),
        (
            "['aa ab bb', 'aa xx'] * 30_000",
            "WordGraph(cube(2)).check_all(words, [('aa', 'bb')] * 60_000)",
        ),
        ("cube(15)", "WordGraph(words).distance_histogram(length=1, progress=max)"),
    ],
)
@pytest.mark.exhaustive
def test_no_cap_on_memory_aborts_the_process(python, words, call):
    code = f"""
        import os, resource
        from dictionaries import cube
        words = {words}
        WordGraph(["a"]).distance_histogram()
        mapped = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        statuses = set()
        for spare in [*range(1 << 20, 6 << 20, 1 << 16), *range(6 << 20, 400 << 20, 13 << 20)]:
            if os.fork() == 0:
                resource.setrlimit(resource.RLIMIT_AS, (mapped + spare,) * 2)
                try:
                    {call}
                except MemoryError:
                    os._exit(7)
                os._exit(0)
            statuses.add(os.waitstatus_to_exitcode(os.wait()[1]))
        print(sorted(statuses))
    """
    assert python(code, memory=2**32) == "[0, 7]"
