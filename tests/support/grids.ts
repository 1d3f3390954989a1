import { Arrow, Steering } from '#shared/game/steering';
import type { Recipe } from '#shared/maze/recipe';

/** The five kinds, and floors of the others. */
export const KINDS: Record<string, Partial<Recipe>> = {
  hex: { grid: 'hex' },
  triangle: { grid: 'triangle' },
  polar: { grid: 'polar' },
  weave: { weave: 70 },
  floors: { floors: 3 },
  'hex floors': { grid: 'hex', floors: 2 },
  'triangle floors': { grid: 'triangle', floors: 2 },
  'polar floors': { grid: 'polar', floors: 2 },
  'woven floors': { weave: 100, floors: 2 },
};

/** A round maze gets the radius that suits the width. */
export function recipeOf(kind: string, width: number, height: number, rest: Partial<Recipe> = {}): Recipe {
  const size = KINDS[kind].grid === 'polar' ? { width: width | 1, height: width | 1 } : { width, height };
  return { generator: 'backtracker', seed: '1', ...size, ...KINDS[kind], ...rest };
}

export const floorOf = (grid): number[] =>
  Array.from({ length: grid.size }, (_, cell) => cell).filter((cell) => !grid.isSolid(cell));

export const waysOf = (grid): number[] => Array.from({ length: grid.degree }, (_, way) => way);

/** The one or two plain arrows that take that way. */
export function keysFor(grid, cell: number, way: number): number[] {
  const arrow = new Steering(grid).arrowOf(cell, way);
  if (arrow >= Arrow.Upstairs) return [Arrow.Up, Arrow.Down];
  return arrow <= Arrow.Left ? [arrow] : [arrow % 4, (arrow + 1) % 4];
}
