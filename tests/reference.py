"""The oracle: the rules of the game in plain Python, with no thought for speed."""

from collections import deque
from collections.abc import Iterable, Mapping
from itertools import chain, combinations
from operator import ne


def is_move(a: str, b: str, add_remove: bool = False, anagram: bool = False) -> bool:
    if len(a) == len(b):
        changes = sum(map(ne, a, b))
        return changes == 1 or (anagram and changes > 0 and sorted(a) == sorted(b))
    if not add_remove:
        return False
    short, long = sorted((a, b), key=len)
    return any(long[:i] + long[i + 1 :] == short for i in range(len(long)))


def neighbors(word: str, words: Iterable[str], **rules: bool) -> list[str]:
    return sorted({other for other in words if is_move(word, other, **rules)})


def ladder_length(begin: str, end: str, words: Iterable[str]) -> int:
    """The textbook BFS."""
    unseen = set(words)
    if end not in unseen:
        return 0
    alphabet = set("".join(unseen))
    queue = deque([(begin, 1)])
    while queue:
        word, length = queue.popleft()
        if word == end:
            return length
        for i in range(len(word)):
            for letter in alphabet:
                other = word[:i] + letter + word[i + 1 :]
                if other in unseen:
                    unseen.remove(other)
                    queue.append((other, length + 1))
    return 0


def distances_from(begin: str, words: Iterable[str], **rules: bool) -> dict[str, int]:
    words = set(words)
    steps, queue = {begin: 0}, deque([begin])
    while queue:
        word = queue.popleft()
        for other in neighbors(word, words - steps.keys(), **rules):
            steps[other] = steps[word] + 1
            queue.append(other)
    return {word: steps[word] for word in steps if word in words}


def shortest_ladders(begin: str, end: str, words: Iterable[str], **rules: bool) -> list[list[str]]:
    words = set(words)
    if end not in words:
        return []
    left = distances_from(end, words | {begin}, **rules)
    ladders = [[begin]] if begin in left else []
    for steps in reversed(range(left.get(begin, 0))):
        layer = [word for word in left if left[word] == steps]
        ladders = [[*up, word] for up in ladders for word in neighbors(up[-1], layer, **rules)]
    return ladders


def most_familiar(ladders: list[list[str]], commonness: Mapping[str, float]) -> list[str] | None:
    def rarities(ladder: list[str]) -> list[float]:
        return sorted((-commonness[word] for word in ladder[1:-1]), reverse=True)

    return min(ladders, key=lambda ladder: (rarities(ladder), ladder), default=None)


def fair_pairs(
    words: Iterable[str], common: set[str], **rules: bool
) -> dict[tuple[str, str], tuple[int, int]]:
    """The steps and the number of shortest ladders of each pair that has one in common words."""
    pairs = {}
    for begin, end in combinations(sorted(common), 2):
        ladders = shortest_ladders(begin, end, words, **rules)
        if any(common.issuperset(ladder) for ladder in ladders):
            pairs[begin, end] = len(ladders[0]) - 1, len(ladders)
    return pairs


def ladders_to_order(
    begin: str,
    end: str,
    words: Iterable[str],
    steps: tuple[int, int],
    via: list[str],
    avoid: set[str],
    common: set[str],
    shortcuts: bool,
    **rules: bool,
) -> list[list[str]]:
    """Every path with no word repeated, and then those of them that meet the demands."""
    words = set(words)
    onward = {word: neighbors(word, words, **rules) for word in {begin, *words}}
    paths, found = [[begin]], []
    for _ in range(steps[1] + 1):
        found += [path for path in paths if path[-1] == end and end in words]
        unfinished = [path for path in paths if path[-1] != end]
        paths = [
            [*path, word] for path in unfinished for word in onward[path[-1]] if word not in path
        ]

    def has_shortcut(path: list[str]) -> bool:
        return any(b in onward[a] for at, a in enumerate(path) for b in path[at + 2 :])

    return [
        path
        for path in found
        if len(path) > steps[0]
        and [word for word in path if word in via] == via
        and avoid.isdisjoint(path)
        and common.union(via).issuperset(path[1:-1])
        and (shortcuts or not has_shortcut(path))
    ]


def fewest_edits(a: str, b: str, add_remove: bool) -> int:
    if not add_remove or not a or not b:
        return sum(x != y for x, y in zip(a, b, strict=False)) + abs(len(a) - len(b))
    return min(
        fewest_edits(a[1:], b[1:], True) + (a[0] != b[0]),
        fewest_edits(a[1:], b, True) + 1,
        fewest_edits(a, b[1:], True) + 1,
    )


def calendar(sequence, days, cycle, spacing, skip, keep=None) -> list:
    """`sequence` is all of a seed's puzzles, of any steps. Fewer days come back if they run out."""

    def ends(puzzle):
        return {puzzle.begin, puzzle.end}

    def is_spaced(puzzle, number, others):
        near = [day for at, day in others.items() if abs(at - number) <= spacing]
        return all(ends(puzzle).isdisjoint(ends(day)) for day in near)

    def fits(puzzle, number, others):
        is_new = ends(puzzle) not in map(ends, others.values())
        has_its_steps = puzzle.steps == cycle[number % len(cycle)]
        return has_its_steps and is_new and is_spaced(puzzle, number, others)

    plan = {}
    for number in range(days + spacing):
        day = next((puzzle for puzzle in sequence if fits(puzzle, number, plan)), None)
        if day is None:
            break
        plan[number] = day

    dealt = dict(keep or {})
    for number in sorted(set(range(days)) - dealt.keys()):
        coming = {at: day for at, day in plan.items() if at > number}
        stand_ins = (day for day in reversed(sequence) if is_spaced(day, number, coming))
        candidates = chain([plan[number]] if number in plan else [], stand_ins)
        clean = (day for day in candidates if skip.isdisjoint(day.solution))
        day = next((day for day in clean if fits(day, number, dealt)), None)
        if day is None:
            return [dealt[earlier] for earlier in range(number)]
        dealt[number] = day
    return [dealt[number] for number in range(days)]
