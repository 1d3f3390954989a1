import { type Cell, Hazard, type Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Maze, type MazeData } from '#shared/maze/maze';

/**
 * A puzzle in the campaign's readable form. In `rows`, | and - are strong walls and : and . weak ones; S is
 * the start, E the exit, M a monster, T a trap, K a key, P a potion and G a gem.
 */
export interface PuzzleText {
  readonly health: number;
  readonly rows: readonly string[];
  /** Each path as x,y pairs with spaces between. */
  readonly patrols?: readonly string[];
}

/** A puzzle on a grid that text cannot draw: its plain data, with the cells in hexadecimal. */
export type PuzzleHex = Omit<MazeData, 'cells'> & { readonly cells: string };

/** The character for each `Side`. */
const SIGNS = { [Cardinal.East]: ' :||', [Cardinal.South]: ' .--' } as const;

export function mazeOf(kept: PuzzleText | PuzzleHex): Maze {
  if ('cells' in kept)
    return Maze.from({
      ...kept,
      cells: Uint8Array.from(kept.cells.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)),
    });
  const { health, rows, patrols = [] } = kept;
  const grid = SquareGrid.walled((rows[0].length - 1) / 2, (rows.length - 1) / 2);
  const found: Record<string, Cell[]> = { S: [], E: [], M: [], T: [], K: [], P: [], G: [] };
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cell = grid.cellAt(x, y);
      found[rows[2 * y + 1][2 * x + 1]]?.push(cell);
      grid.setSide(cell, Cardinal.East, SIGNS[Cardinal.East].indexOf(rows[2 * y + 1][2 * x + 2]) as Side);
      grid.setSide(cell, Cardinal.South, SIGNS[Cardinal.South].indexOf(rows[2 * y + 2][2 * x + 1]) as Side);
    }
  }
  for (const cell of found.M) grid.setHazard(cell, Hazard.Monster);
  for (const cell of found.T) grid.setHazard(cell, Hazard.Trap);
  const cellOf = (pair: string): Cell => grid.cellAt(...(pair.split(',').map(Number) as [number, number]));
  const paths = patrols.map((path) => path.split(' ').map(cellOf));
  const pieces = {
    health,
    keys: found.K,
    potions: found.P,
    gems: found.G,
    patrols: paths,
    trapsVisible: found.T.length > 0,
  };
  return Maze.of(grid, { start: found.S[0], exits: found.E, pieces });
}

export function storedFormOf(maze: Maze): PuzzleText | PuzzleHex {
  const { grid, pieces, data } = maze;
  if (!grid.isPlainSquare)
    return { ...data, cells: Array.from(data.cells, (byte) => byte.toString(16).padStart(2, '0')).join('') };
  const signOf = (cell: Cell): string => {
    if (cell === maze.start || maze.isExit(cell)) return cell === maze.start ? 'S' : 'E';
    if (grid.hazardAt(cell) !== Hazard.None) return grid.hazardAt(cell) === Hazard.Monster ? 'M' : 'T';
    return pieces.pickupAt(cell)?.[0].toUpperCase() ?? ' ';
  };
  const rows = [`${'+-'.repeat(grid.width)}+`];
  for (let y = 0; y < grid.height; y++) {
    const cells = Array.from({ length: grid.width }, (_, x) => grid.cellOf([x, y]) as Cell);
    rows.push(`|${cells.map((cell) => signOf(cell) + SIGNS[Cardinal.East][grid.side(cell, Cardinal.East)]).join('')}`);
    rows.push(`+${cells.map((cell) => `${SIGNS[Cardinal.South][grid.side(cell, Cardinal.South)]}+`).join('')}`);
  }
  const patrols = pieces.patrols.map((path) => path.map((cell) => grid.pointOf(cell).join()).join(' '));
  return { health: pieces.health, rows, ...(patrols.length > 0 && { patrols }) };
}
