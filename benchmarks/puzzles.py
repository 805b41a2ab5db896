"""Making and checking puzzles, beside reasoning-gym's `word_ladder`."""

import reasoning_gym
from timing import duration, heading, race, row, times
from wordladder import WordGraph


def run() -> None:
    graph = WordGraph.english()
    heading("Puzzles", "Job", "wordladder", "reasoning-gym", "Faster")
    dataset = reasoning_gym.create_dataset("word_ladder", size=10_000, seed=1)
    entries = []
    [theirs] = race(lambda: entries.extend(dataset), rounds=1)
    [ours] = race(lambda: graph.puzzles(10_000, length=4, seed=1))
    row("10,000 four-letter puzzles", duration(ours), duration(theirs), times(theirs / ours))

    puzzles = graph.puzzles(10_000, length=4, seed=1)
    answers = [(",".join(puzzle.solution), puzzle.begin, puzzle.end) for puzzle in puzzles]
    ours, theirs = race(
        lambda: [graph.check(*answer) for answer in answers],
        lambda: [dataset.score_answer(entry["answer"], entry) for entry in entries],
    )
    row("10,000 checks of text", duration(ours), duration(theirs), times(theirs / ours))
    jobs = {
        "365 daily puzzles, 5 letters, 4 to 7 steps": lambda: graph.puzzles(
            365, length=5, steps=(4, 7), seed=1
        ),
        "1,000,000 puzzles of any length": lambda: graph.puzzles(1_000_000, seed=1),
    }
    for name, job in jobs.items():
        row(name, duration(*race(job, rounds=2)), "", "")
