"""Finds an arrow's way: a plain curve where that is clear, and otherwise along the gaps between the cards."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product

from attrs import frozen

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Port = tuple[complex, complex]
"""A point on the side of a box, and the direction that leads away from it."""

_CLEARANCE = 6
_HEAD = 15
_BEND_COST, _COVER_COST = 30, 14
_SAMPLES = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (n / 24 for n in range(1, 24))]


@frozen
class Route:
    points: tuple[complex, ...]
    is_curve: bool
    """Whether they are the four points of a Bézier curve, rather than the corners of a path."""


@lru_cache(maxsize=64)
def find_routes(arrows: tuple[tuple[str, Box, Box], ...], obstacles: tuple[Box, ...], bounds: Box) -> list[Route]:
    """A route for each kind, start and end. With no obstacles, each is the shortest curve."""
    routes: list[Route] = []
    for kind, start, end in arrows:
        # Arrows of one kind to one end may merge. Others keep apart.
        earlier = zip(arrows, routes if obstacles else (), strict=False)
        others = [route for (its_kind, _, its_end), route in earlier if (its_kind, its_end) != (kind, end)]
        used = {point for route in others for point in (route.points[0], route.points[-1])}
        pairs = sorted(product(_ports(start, used), _ports(end, used)), key=lambda pair: abs(pair[0][0] - pair[1][0]))
        curves = [_curve(*pair) for pair in pairs[:4] if _face_each_other(*pair)] or [_curve(*pairs[0])]
        clear = next((curve for curve in curves if not _crosses(curve, obstacles)), None)
        if clear:
            routes.append(Route(clear, is_curve=True))
            continue
        legs = [_around(a, b, 0) for route in others if not route.is_curve for a, b in pairwise(route.points)]
        path = _best_path(pairs, [*obstacles, *legs, start, end], obstacles, bounds)
        routes.append(Route(path or curves[0], is_curve=not path))
    return routes


def _ports(box: Box, used: set[complex]) -> Iterator[Port]:
    """One for each side: its middle, or beside that if another arrow ends there."""
    left, top, right, bottom = box
    x, y = (left + right) / 2, (top + bottom) / 2
    for point, out in (complex(left, y), -1), (complex(right, y), 1), (complex(x, top), -1j), (complex(x, bottom), 1j):
        along = min(18, (right - left if out.imag else bottom - top) / 4) * out * 1j
        yield next((free for n in (0, 1, -1) if (free := point + n * along) not in used), point), out


def _face_each_other(start: Port, end: Port) -> bool:
    way = end[0] - start[0]
    return (way / start[1]).real > 0 and (-way / end[1]).real > 0


def _curve(start: Port, end: Port) -> tuple[complex, ...]:
    reach = min(140, abs(end[0] - start[0]) * 0.35)
    return start[0], start[0] + start[1] * reach, end[0] + end[1] * reach, end[0]


def _crosses(curve: tuple[complex, ...], obstacles: tuple[Box, ...]) -> bool:
    points = (a * curve[0] + b * curve[1] + c * curve[2] + d * curve[3] for a, b, c, d in _SAMPLES)
    return any(
        left < point.real < right and top < point.imag < bottom
        for point in (points if obstacles else ())
        for left, top, right, bottom in obstacles
    )


def _best_path(
    pairs: list[tuple[Port, Port]], blocked: list[Box], obstacles: tuple[Box, ...], bounds: Box
) -> tuple[complex, ...]:
    """Leave the start, join one horizontal lane, and follow it to the end. The short paths are tried first."""
    edges = {round(y) for _, top, _, bottom in obstacles for y in (top - _CLEARANCE, bottom + _CLEARANCE)}
    lanes = [y for y in edges if bounds[1] < y < bounds[3]]
    best: tuple[complex, ...] = ()
    least = float("inf")
    for start, end in pairs:
        for cost, path in _paths(start, end, lanes) if abs(start[0] - end[0]) < least else ():
            for a, b in pairwise(path[1:-1]) if cost < least else ():
                cost += _COVER_COST * _covered(_around(a, b, 3), blocked)
                if cost >= least:
                    break
            if cost < least and bounds[0] + 4 < path[-2].real < bounds[2] - 4 and bounds[1] < path[2].imag < bounds[3]:
                best, least = path, cost
    return _straightened(best)


def _paths(start: Port, end: Port, lanes: list[int]) -> Iterator[tuple[float, tuple[complex, ...]]]:
    """Each with the cost of its length and bends. One that leaves no straight run for the head costs more."""
    (source, out), (goal, back) = start, end
    first = source + out * (_CLEARANCE if out.imag else _CLEARANCE + 1)
    for run in (_CLEARANCE,) if back.imag else (_CLEARANCE, _HEAD + 4):
        last = goal + back * run
        if (last.real - first.real) * out.real < 0 and (first.real - last.real) * back.real < 0:
            continue
        for lane in {*lanes, first.imag, last.imag, (goal + back * (_HEAD + 4)).imag}:
            rise, fall = lane - first.imag, lane - last.imag
            if rise * out.imag < 0 or fall * back.imag < 0:
                continue
            bends = (1 if out.imag else 2 * bool(rise)) + (1 if back.imag else 2 * bool(fall))
            cramped = abs(lane - goal.imag) < _HEAD if back.imag else bool(fall) and run < _HEAD
            cost = abs(first.real - last.real) + abs(rise) + abs(fall) + run + _BEND_COST * (bends + 5 * cramped)
            yield cost, (source, first, complex(first.real, lane), complex(last.real, lane), last, goal)


def _around(a: complex, b: complex, margin: float) -> Box:
    (left, right), (top, bottom) = sorted((a.real, b.real)), sorted((a.imag, b.imag))
    return left - margin, top - margin, right + margin, bottom + margin


def _covered(line: Box, boxes: list[Box]) -> float:
    x1, y1, x2, y2 = line
    return sum(
        max(min(x2, right) - max(x1, left), min(y2, bottom) - max(y1, top))
        for left, top, right, bottom in boxes
        if x1 < right and left < x2 and y1 < bottom and top < y2
    )


def _straightened(path: tuple[complex, ...]) -> tuple[complex, ...]:
    """Without the points at which it does not turn."""
    corners: list[complex] = []
    for point in path:
        if len(corners) > 1 and abs(((point - corners[-1]) * (corners[-1] - corners[-2]).conjugate()).imag) < 0.01:
            corners.pop()
        if not corners or point != corners[-1]:
            corners.append(point)
    return tuple(corners) if len(corners) > 1 else ()
