"""A graph that is asked for many distances indexes itself, and gives the same answers."""

import os
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import dictionaries
import pytest
from wordladder import WordGraph

#: Several times what it takes to pay for the index of these words.
ENOUGH = 40_000
WORDS = dictionaries.wander(3, "abcdefgh", 5, 1500)
SCRIPT = f"""
    import os, random, signal
    from dictionaries import wander
    graph = WordGraph(wander(3, "abcdefgh", 5, 1500))
    words = graph.components()[0]
    reached = {{word: graph.distances_from(word) for word in words[::50]}}
    pairs = [(begin, end) for begin in reached for end in words]
    asked = random.Random(1).choices(pairs, k={ENOUGH})

    def agrees():
        return all(graph.distance(begin, end) == reached[begin][end] for begin, end in asked)
"""

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and signals")


def questions(graph, unlisted=()):
    """Pairs, and their distances by a flood, which never uses the index."""
    chance, words = random.Random(1), list(graph)
    begins = [*chance.choices(words, k=40), *unlisted]
    reached = {begin: graph.distances_from(begin) for begin in begins}
    pairs = [(chance.choice(begins), chance.choice(words)) for _ in range(ENOUGH)]
    return pairs, [reached[begin].get(end) for begin, end in pairs]


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        (WORDS, {}),
        (WORDS, {"anagram": True}),
        (WORDS + [word[1:] for word in WORDS[::2]], {"add_remove": True}),
        (dictionaries.with_hubs(1), {}),
        (dictionaries.cube(10), {}),
        (dictionaries.path(300), {}),
        (dictionaries.diamonds(63), {}),
        (dictionaries.clique(600), {}),
    ],
)
def test_the_answers_stay_the_same(words, rules):
    graph = WordGraph(words, **rules)
    pairs, expected = questions(graph, ["z" + word[1:] for word in words[:5]])
    assert [graph.distance(*pair) for pair in pairs] == expected
    assert graph.distances(pairs) == expected


def test_threads_may_ask_while_it_is_built():
    graph = WordGraph(WORDS)
    pairs, expected = questions(graph)
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: [graph.distance(*pair) for pair in pairs], range(4))
        assert list(answers) == [expected] * 4


def test_it_is_not_pickled():
    graph = WordGraph(WORDS)
    before = pickle.dumps(graph)
    for pair in questions(graph)[0]:
        graph.distance(*pair)
    assert pickle.dumps(graph) == before


@posix_only
def test_a_child_may_be_forked_during_the_build(python):
    code = """
    import threading, time, warnings
    warnings.simplefilter("ignore")
    thread, children = threading.Thread(target=agrees), []
    thread.start()
    # The build lets go of the GIL, and so lets this thread fork.
    while not children or (thread.is_alive() and len(children) < 12):
        time.sleep(0.001)
        children.append(os.fork() or os._exit(not agrees()))
    print({os.waitpid(child, 0)[1] for child in children})
    """
    assert python(SCRIPT + code) == "{0}"


@posix_only
def test_a_signal_handler_may_ask_and_raise_during_the_build(python):
    code = """
        import itertools, signal
        from dictionaries import cube
        words = cube(15)
        graph, stops = WordGraph(words), 0

        def ask_and_stop(*_):
            assert graph.distance(words[0], words[7]) == 3
            raise KeyboardInterrupt

        signal.signal(signal.SIGALRM, ask_and_stop)
        for _ in range(30):
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.03)
                while graph.distance(words[0], words[-1]) == 15:
                    pass
            except KeyboardInterrupt:
                stops += 1
        print(stops)
    """
    assert python(code) == "30"


def test_without_room_for_the_index_the_search_stays(python):
    code = """
    import resource
    mapped = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    statuses = set()
    for spare in range(1 << 19, 3 << 20, 1 << 18):
        if os.fork() == 0:
            resource.setrlimit(resource.RLIMIT_AS, (mapped + spare,) * 2)
            os._exit(not agrees())
        statuses.add(os.wait()[1])
    print(statuses)
    """
    assert python(SCRIPT + code, memory=2**32) == "{0}"
