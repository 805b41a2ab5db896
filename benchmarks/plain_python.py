"""The peer of `ladder_length`."""


def two_ended_bfs(begin: str, end: str, unseen: set[str], alphabet: str) -> int:
    """The fastest that we could write. It is even told the alphabet. It empties `unseen`."""
    if end not in unseen:
        return 0
    near, far, length = {begin}, {end}, 1
    unseen -= {begin, end}
    while near:
        length += 1
        found: set[str] = set()
        for word in near:
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in alphabet:
                    other = f"{head}{letter}{tail}"
                    if other in unseen:
                        unseen.remove(other)
                        found.add(other)
                    elif other in far:
                        return length
        near, far = (found, far) if len(found) <= len(far) else (far, found)
    return 0
