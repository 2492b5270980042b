"""Boards small enough to stand on the map, or in a row in a panel."""

from functools import lru_cache

import numpy as np
from pygame import SRCALPHA, FRect, Rect, Surface

from game.model.camera import BOARD_ROOM, RING_SPACING
from game.model.moment import Moment
from game.solver.board import Board, gap_moves
from game.ui.canvas import Canvas, Point, lettering, rounded
from game.ui.theme import TINY, Colour, Theme, mix
from game.ui.views.map import MapView, palette

_ON_MAP = 48


@lru_cache(maxsize=256)
def _cell(tile: int, side: int, face: Colour, ink: Colour) -> Surface:
    cell = Surface((side, side), SRCALPHA)
    rounded(cell, Rect(0, 0, side - 1, side - 1), face, side // 6)
    number = lettering(str(tile), round(side * 0.72), "SemiBold", ink)
    cell.blit(number, number.get_rect(center=((side - 1) / 2, (side - 1) / 2)))
    return cell


@lru_cache(maxsize=512)
def _sprite(
    board: Board, goal: Board, pixels: int, theme: Theme, rim: Colour | None, dim: bool
) -> Surface:
    side, edge = pixels // max(board.size), max(2, pixels // 16)
    sprite = Surface(
        (side * board.width + 2 * edge - 1, side * board.height + 2 * edge - 1), SRCALPHA
    )
    rounded(sprite, sprite.get_rect(), theme.background, 2 * edge)
    if rim:
        rounded(sprite, sprite.get_rect(), rim, 2 * edge, edge - 1)
    for cell, tile in enumerate(board.tiles):
        if tile:
            face = theme.tile_home if tile == goal.tiles[cell] else theme.tile
            face, ink = (theme.control, theme.quiet) if dim else (face, theme.on_tile)
            y, x = divmod(cell, board.width)
            sprite.blit(_cell(tile, side, face, ink), (edge + x * side, edge + y * side))
    return sprite


def draw_little(
    canvas: Canvas,
    centre: Point,
    side: float,
    board: Board,
    goal: Board,
    rim: Colour | None = None,
    dim: bool = False,
) -> None:
    sprite = _sprite(board, goal, canvas.px(side), canvas.theme, rim, dim)
    canvas.surface.blit(
        sprite, sprite.get_rect(center=(canvas.px(centre[0]), canvas.px(centre[1])))
    )


def costs_text(g: int, h: int, informed: bool) -> str:
    return f"g{g} h{h} f{g + h}" if informed else f"g{g}"


def draw_on_map(canvas: Canvas, view: MapView, now: Moment, rims: dict[int, Colour]) -> set[int]:
    """Boards where there is room, and dots elsewhere. Returns the nodes drawn as boards."""
    camera, search, theme = view.camera, now.search, canvas.theme
    if view.visible is None or camera.spacing < 0.85 * RING_SPACING:
        return set()
    layout, space = camera.layout, search.space
    nodes = np.append(view.visible, 0)
    depths, angles = layout.depths[nodes], layout.angles[nodes]
    xs, ys = camera.project(depths, angles)
    middles = zip(*camera.project(depths - 0.5, (angles + layout.origins[nodes]) / 2), strict=True)
    roomy = (layout.room[nodes] * (camera.hollow + camera.spacing * depths) >= BOARD_ROOM) | (
        nodes == 0
    )
    came_from = space.gaps(space.tree.parents[nodes])
    colours = palette(theme, layout.greatest, search.repeats)
    columns = (nodes, xs, ys, roomy, now.costs(nodes), came_from, space.tiles(nodes))
    drawn = set()
    with canvas.clipped(view.rect):
        for middle, (node, x, y, fits, g, before, tiles) in zip(
            middles, zip(*(column.tolist() for column in columns), strict=True), strict=True
        ):
            shade, at = now.shades[node], view.on_screen((x, y))
            colour = (
                colours[shade][layout.depths[node]] if shade else mix(theme.ghost, theme.quiet, 0.2)
            )
            if fits and node and camera.contains(middle):
                canvas.dot(view.on_screen(middle), 9, theme.panel)
                move, ink = (
                    gap_moves([before, tiles.index(0)], space.start.width),
                    theme.text if shade else theme.quiet,
                )
                canvas.text(move, view.on_screen(middle), TINY, ink, "Medium", "centre")
            if not camera.contains((x, y), -_ON_MAP):
                continue
            if not fits:
                canvas.dot(at, 3, colour)
                continue
            board = Board(tuple(tiles), *space.start.size)
            draw_little(
                canvas, at, _ON_MAP, board, search.question.goal, rims.get(node, colour), not shade
            )
            drawn.add(node)
            if shade:
                text = costs_text(g, search.estimate(board), search.algorithm.informed)
                tag = FRect(0, 0, canvas.width_of(text, TINY) + 6, 15).move_to(
                    center=(at[0], at[1] + 36)
                )
                canvas.fill(tag, theme.background, 4)
                canvas.text(text, tag.center, TINY, align="centre")
    return drawn
