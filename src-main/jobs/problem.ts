import { Hazard } from '#shared/grid/grid';
import type { Standing } from '#shared/ipc/contract';
import type { Maze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import type { Problem } from '../engine/search/solver';

/** Builds the solver's input for a game in progress. It removes used-up hazards from the maze, so pass a copy. */
export function problemOf({ grid, exits, pieces }: Maze, standing: Standing): Problem {
  const { from, health, spent, beaten = [], moves } = standing;
  if (![from, ...spent].every((cell) => grid.isFloor(cell))) throw new UserError('run.impossible');
  const adventure = standing.rules === 'adventure';
  if (!adventure || !standing.monsters) grid.clearHazards(Hazard.Monster, ...(adventure ? [] : [Hazard.Trap]));
  for (const cell of spent) grid.setHazard(cell, Hazard.None);
  const patrols = adventure && standing.monsters ? pieces.patrols.filter((_, patrol) => !beaten.includes(patrol)) : [];
  const left = pieces.with({ patrols, potions: adventure ? pieces.potions : [] }).without(spent);
  return { grid, from, goals: exits, health, wallsPassable: adventure, pieces: left, moves };
}
