"""The 4×4 heuristic: sums of group distances, for the board and for its mirror image.

A note is h, a spare, then three groups for each of the two *views*. A group's number packs its
distance, its order and its mask.
"""

from typing import NamedTuple

import numpy as np

from game.solver.fifteen.building import EXITS
from game.solver.fifteen.patterns import CELLS, SHIFTS, count_bits, shift_of
from game.solver.heuristics.base import NOTE_SIZE, Numbers

VIEWS, GROUPS = 2, 3
FIRST_GROUP = NOTE_SIZE - VIEWS * GROUPS
ORDER_AT, DISTANCE_AT = 16, 32
FIELD = 0xFFFF
_DARK_CELLS = 0x5A5A

# Where each group's part of the shared arrays begins, and its goal.
BITS_START, BITS_PER_ORDER, LAYOUTS_START, ORDERS_START, HOME_MASK, HOME_GAP = range(6)
GROUP_FACTS = 8
# What a view makes of a cell, and of a tile.
CELL_IN_VIEW, GROUP_OF_TILE, PLACE_OF_TILE = 0, CELLS, 2 * CELLS
VIEW_FACTS = 3 * CELLS


class FifteenDatabase(NamedTuple):
    bits: Numbers
    layouts: Numbers
    orders: Numbers  # by order, then by shift
    groups: Numbers
    views: Numbers
    successors: Numbers

    def note(self, tiles: bytes) -> list[int]:
        from game.solver.compiled import compiled

        note = np.zeros(NOTE_SIZE, np.int64)
        compiled(write_note)(self, np.frombuffer(tiles, np.uint8), note)
        return list(note.tolist())

    def after_slide(
        self, tiles: Numbers, notes: Numbers, parent: int, child: int, source: int, gap: int
    ) -> int:
        for field in range(NOTE_SIZE):
            notes[at(child + field)] = notes[at(parent + field)]
        tile, h = tiles[at(source)], 0
        for view in range(VIEWS):
            facts, first = view * VIEW_FACTS, FIRST_GROUP + view * GROUPS
            group = self.views[at(facts + GROUP_OF_TILE + tile)]
            before = notes[at(parent + first + group)]
            after = slide(
                self, group, before, self.views[at(facts + source)], self.views[at(facts + gap)]
            )
            notes[at(child + first + group)] = after
            total = after - before
            for other in range(GROUPS):
                total += notes[at(parent + first + other)]
            h = max(h, total >> DISTANCE_AT)
        notes[at(child)] = h
        return h


def at(index: int) -> int:
    """An index known not to be negative, which spares compiled code the check."""
    return index


def layout_of(database: FifteenDatabase, group: int, mask: int, gap: int) -> int:
    start = database.groups[at(group * GROUP_FACTS + LAYOUTS_START)]
    return int(database.layouts[at(start + mask * CELLS + gap)])


def stored_bit(database: FifteenDatabase, group: int, mask: int, order: int, gap: int) -> int:
    facts = group * GROUP_FACTS
    entry = database.groups[at(facts + BITS_START)] + layout_of(database, group, mask, gap)
    entry += order * database.groups[at(facts + BITS_PER_ORDER)]
    return int(database.bits[at(entry >> 3)] >> (entry & 7) & 1)


def slide(database: FifteenDatabase, group: int, state: int, source: int, gap: int) -> int:
    """A group's number after one of its tiles slides."""
    mask, order, distance = state & FIELD, state >> ORDER_AT & FIELD, state >> DISTANCE_AT
    start = database.groups[at(group * GROUP_FACTS + ORDERS_START)]
    order = database.orders[at(start + order * SHIFTS + shift_of(mask, source, gap))]
    mask ^= 1 << source | 1 << gap
    fell = stored_bit(database, group, mask, order, source) ^ (distance + 1 >> 1 & 1)
    return (distance + 1 - 2 * fell) << DISTANCE_AT | order << ORDER_AT | mask


def write_note(database: FifteenDatabase, tiles: Numbers, note: Numbers) -> None:
    for view in range(VIEWS):
        facts = view * VIEW_FACTS
        seen = gap = total = 0  # the tiles as this view sees them, four bits a cell
        for cell in range(CELLS):
            seen |= tiles[cell] << 4 * database.views[facts + cell]
            if tiles[cell] == 0:
                gap = database.views[facts + cell]
        for group in range(len(database.groups) // GROUP_FACTS):
            size = count_bits(database.groups[group * GROUP_FACTS + HOME_MASK])
            mask = order = places = 0
            for cell in range(CELLS):
                tile = seen >> 4 * cell & 15
                if tile and database.views[facts + GROUP_OF_TILE + tile] == group:
                    place = database.views[facts + PLACE_OF_TILE + tile]
                    smaller_to_come = place - count_bits(places & (1 << place) - 1)
                    order = order * (size - count_bits(mask)) + smaller_to_come
                    places |= 1 << place
                    mask |= 1 << cell
            distance = walk_home(database, group, mask, order, gap)
            note[FIRST_GROUP + view * GROUPS + group] = (
                distance << DISTANCE_AT | order << ORDER_AT | mask
            )
            total += distance
        note[0] = max(note[0], total)


def walk_home(database: FifteenDatabase, group: int, mask: int, order: int, gap: int) -> int:
    """A group's distance, counted by going downhill: the table gives it only modulo 4."""
    home = database.groups[group * GROUP_FACTS + HOME_MASK]
    goal = layout_of(database, group, home, database.groups[group * GROUP_FACTS + HOME_GAP])
    odd = count_bits((mask ^ home) & _DARK_CELLS) & 1
    top = 256 + 2 * stored_bit(database, group, mask, order, gap) + odd
    state = top << DISTANCE_AT | order << ORDER_AT | mask
    while True:
        mask, before = state & FIELD, state
        layout = layout_of(database, group, mask, gap)
        if layout == goal and state >> ORDER_AT & FIELD == 0:
            return top - (state >> DISTANCE_AT)
        for cell in range(CELLS):
            if mask >> cell & 1 or layout_of(database, group, mask, cell) != layout:
                continue
            for side in range(4):
                source = EXITS[cell, side]
                if source >= 0 and mask >> source & 1:
                    after = slide(database, group, before, source, cell)
                    if after < state and after >> DISTANCE_AT < before >> DISTANCE_AT:
                        state, gap = after, source
            if state != before:
                break
