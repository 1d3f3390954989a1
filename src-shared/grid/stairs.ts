import type { Cell, Direction, Grid } from './grid';

const LETTERS = 'ABCDEFGHJKLMNPRSTUVWXYZ';

/** Stairs between two floors. Both ends bear the label, on the board and on paper. */
export interface Flight {
  readonly foot: Cell;
  readonly head: Cell;
  readonly label: string;
}

/** Lists the stairs from the lowest floor up. Labels skip letters that look like digits or like each other. */
export function flightsOf(grid: Grid): Flight[] {
  return (grid.build?.stairs ?? []).map((foot, at) => ({
    foot,
    head: grid.neighbour(foot, grid.degree - 2),
    label: LETTERS[at % LETTERS.length] + (at < LETTERS.length ? '' : 1 + Math.floor(at / LETTERS.length)),
  }));
}

/** The direction of the stairs that begin in a cell, if any do. */
export function stairsAt(grid: Grid, cell: Cell): Direction | undefined {
  const fixture = grid.fixtureAt(cell);
  if (fixture === 'stairsUp') return grid.degree - 2;
  return fixture === 'stairsDown' ? grid.degree - 1 : undefined;
}
