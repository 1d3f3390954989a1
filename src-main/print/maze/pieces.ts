import { type Clipart, drawClipart, oval, TINT, turned } from '#shared/drawing/clipart';
import { INK, type PathGraphic, stroked } from '#shared/drawing/graphics';
import { circle, pathOf, type Vertex } from '#shared/drawing/paths';
import { COST, POTION } from '#shared/game/rules';
import type { Spot } from '#shared/grid/geometry';
import { type Cell, directionTo, Hazard } from '#shared/grid/grid';
import type { MazeLayout } from '#shared/maze/maze';
import type { Placement } from './placement';

/* All that images and pages know about particular pieces. */

const { white, ink, fur, yellow, red, green, blue, violet } = TINT;

/** Each has a different outline, so that they can be told apart in grey and at a size of three millimetres. */
const PIECE_ART = {
  monster: [
    ['M14 90L14 50Q14 36 22 28L16 8L36 19Q50 14 64 19L84 8L78 28Q86 36 86 50L86 90L68 80L50 90L32 80Z', red],
    [oval(36, 45, 10), white],
    [oval(64, 45, 10), white],
    [oval(38, 46, 2), ink],
    [oval(62, 46, 2), ink],
    ['M33 69L42 63L50 70L58 63L67 69'],
  ],
  trap: [
    ['M8 80L21 26L36 72L50 18L64 72L79 26L92 80Z', fur],
    ['M6 80L94 80L94 86L6 86Z', ink],
  ],
  key: turned(
    [
      ['M36 44L98 44L98 73L87 73L87 57L79 57L79 69L68 69L68 57L36 57Z', yellow],
      [oval(22, 50, 21), yellow],
      [oval(22, 50, 7), white],
    ],
    -40,
  ),
  potion: [
    ['M40 14L40 36C10 48 16 93 50 93C84 93 90 48 60 36L60 14Z', green],
    ['M34 7L66 7L66 18L34 18Z', white],
    ['M50 53L50 77M38 65L62 65'],
  ],
  gem: [['M27 18L73 18L94 42L50 90L6 42Z', blue], ['M6 42L94 42M33 42L50 90L67 42L50 18Z']],
  patrol: [
    ['M16 16Q34 17 50 6Q66 17 84 16C88 54 76 80 50 95C24 80 12 54 16 16Z', violet],
    ['M27 45Q50 22 73 45Q50 68 27 45Z', white],
    [oval(50, 45, 5), ink],
  ],
} as const satisfies Record<string, Clipart>;

export type PieceKind = keyof typeof PIECE_ART;

export function drawPiece(kind: PieceKind, centre: Spot, size: number): PathGraphic[] {
  return drawClipart(PIECE_ART[kind], centre, size, size > 24 ? 4 : 6);
}

/** The health that each costs or gives, for the rules under a health puzzle. */
export const PIECE_PRICES: Readonly<Record<PieceKind, number>> = {
  monster: COST.monster,
  trap: COST.trap,
  potion: POTION,
  key: 0,
  gem: 0,
  patrol: COST.monster,
};

/** The pieces that still matter in a maze for paper, which has no health. */
export const COLLECTED_ON_PAPER: readonly PieceKind[] = ['key', 'gem'];

/** How much of a corridor's width a piece takes. */
export const PIECE_SHARE = 0.72;

/** Where each kind stands before the first move. */
function placesOfPieces({ grid, pieces }: MazeLayout): Record<PieceKind, readonly Cell[]> {
  const cellsWith = (hazard: Hazard): Cell[] => {
    const cells: Cell[] = [];
    for (let cell = 0; cell < grid.size; cell++) if (grid.hazardAt(cell) === hazard) cells.push(cell);
    return cells;
  };
  return {
    monster: cellsWith(Hazard.Monster),
    trap: cellsWith(Hazard.Trap),
    potion: pieces.potions,
    key: pieces.keys,
    gem: pieces.gems,
    patrol: pieces.patrols.map(([first]) => first),
  };
}

export function kindsOfPieces(maze: MazeLayout): PieceKind[] {
  const places = placesOfPieces(maze);
  return (Object.keys(places) as PieceKind[]).filter((kind) => places[kind].length > 0);
}

export function hasWeakWalls({ grid }: MazeLayout): boolean {
  for (let cell = 0; cell < grid.size; cell++) if (!grid.isSolid(cell) && grid.weakWalls(cell)) return true;
  return false;
}

/** The pieces in their cells, over the paths of the patrols. */
export function* pieceGraphics(maze: MazeLayout, placement: Placement, size: number): Iterable<PathGraphic> {
  const places = Object.entries(placesOfPieces(maze)) as [PieceKind, readonly Cell[]][];
  const others = new Set([
    maze.start,
    ...maze.exits,
    ...places.flatMap(([kind, cells]) => (kind === 'patrol' ? [] : cells)),
  ]);
  const signOf = (kind: PieceKind, cell: Cell): PathGraphic[] => {
    const { x, y } = placement.centreOf(cell);
    if (kind !== 'patrol' || !others.has(cell)) return drawPiece(kind, { x, y }, size);
    // A patrol that begins on another piece is drawn small and in a corner, so that both can be seen.
    return drawPiece(kind, { x: x + 0.36 * size, y: y - 0.36 * size }, 0.55 * size);
  };
  for (const path of maze.pieces.patrols) yield* patrolPath(maze, placement, path, size);
  for (const [kind, cells] of places) for (const cell of cells) yield* signOf(kind, cell);
}

/** A thin line with a bead in each cell, on which the reader can count the patrol's steps. */
function patrolPath({ grid }: MazeLayout, placement: Placement, path: readonly Cell[], size: number): PathGraphic[] {
  const { geometry } = grid;
  const links = path.slice(1).map((next, at) => {
    const way = directionTo(grid, path[at], next);
    if (way === undefined || geometry.floorOf(next) !== geometry.floorOf(path[at])) return '';
    const vertices = geometry.link(path[at], way).map(({ to, round }): Vertex => ({ ...to, round }));
    return pathOf(placement.line([geometry.centre(path[at]), ...vertices]));
  });
  const beads = path.map((cell) => circle(placement.centreOf(cell), 0.11 * size));
  const width = Math.max(0.4, 0.035 * size);
  const line = links.join('');
  return [
    ...(line ? [stroked(line, INK.grey, width)] : []),
    { ...stroked(beads.join(''), INK.grey, width), fill: INK.paper },
  ];
}
