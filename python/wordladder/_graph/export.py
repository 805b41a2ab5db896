"""Hands a graph to NetworkX or SciPy, which are optional."""

import importlib
from typing import Any

from .. import _native

# Each is about 2.5 GB in that library.
MAX_EDGES = {"networkx": 10_000_000, "scipy": 100_000_000}


def to_networkx(graph: _native.Graph) -> Any:
    exported = _library("networkx", graph).Graph()
    words = graph.words(0, len(graph))
    exported.add_nodes_from(words)
    exported.add_edges_from((a, b) for a in words for b in _native.neighbors(graph, a) if a < b)
    return exported


def to_scipy(graph: _native.Graph) -> Any:
    sparse = _library("scipy.sparse", graph)
    import numpy

    starts, neighbours = (
        numpy.frombuffer(part, numpy.int32).copy() for part in _native.adjacency(graph)
    )
    # Floats, as `scipy.sparse.csgraph` wants; small integers would overflow in a product.
    ones = numpy.ones(len(neighbours))
    return sparse.csr_array((ones, neighbours, starts), shape=(len(graph), len(graph)))


def _library(module: str, graph: _native.Graph) -> Any:
    extra = module.partition(".")[0]
    if graph.edge_count() > MAX_EDGES[extra]:
        raise MemoryError(
            f"too many edges for to_{extra}: {graph.edge_count():,}, "
            f"and the limit is {MAX_EDGES[extra]:,}"
        )
    try:
        return importlib.import_module(module)
    except ImportError as error:
        message = f"to_{extra} needs {extra}: pip install {extra}"
        raise ImportError(message, name=extra) from error
