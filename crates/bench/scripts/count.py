"""Times Graphillion on the one case of a request on standard input."""

import json
import resource
import sys
import time

from graphillion import GraphSet  # type: ignore[import-not-found]

Cell = tuple[int, int]
Edge = tuple[Cell, Cell]


def sweep(rows: list[str], start: Cell) -> list[Edge]:
    """The edges that the start can reach, in a sweep across the shorter side."""
    width, height = len(rows[0]), len(rows)
    reached, waiting = {start}, [start]
    while waiting:
        x, y = waiting.pop()
        for u, v in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            is_open = 0 <= u < width and 0 <= v < height and rows[v][u] == "0"
            if is_open and (u, v) not in reached:
                reached.add((u, v))
                waiting.append((u, v))
    edges = [
        ((x, y), onward)
        for x, y in reached
        for onward in ((x + 1, y), (x, y + 1))
        if onward in reached
    ]
    way = -1 if width <= height else 1
    return sorted(edges, key=lambda edge: (edge[0][::way], edge[1][::way]))


def peak_bytes() -> int:
    """The most memory that this process has held."""
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def main() -> None:
    request = json.load(sys.stdin)
    (case,) = request["cases"]
    start, goal = tuple(case["start"]), tuple(case["goal"])
    GraphSet.set_universe(sweep(case["maze"].split("/"), start), traversal="as-is")
    idle, used = peak_bytes(), 0
    rounds: list[float] = []
    while sum(rounds) < request["patience"] and (
        sum(rounds) < request["seconds"] or len(rounds) < request["rounds"]
    ):
        began = time.process_time()
        count = GraphSet.paths(start, goal).len()
        rounds.append(time.process_time() - began)
        if len(rounds) == 1:
            used = peak_bytes() - idle
    json.dump({"answer": str(count), "seconds": min(rounds), "bytes": used}, sys.stdout)


if __name__ == "__main__":
    main()
