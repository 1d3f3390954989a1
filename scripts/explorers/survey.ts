import { makeMaze } from '#main/engine/making/make-maze';
import { LEVELS, type Level, levelRecipe } from '#shared/game/levels';
import type { SquareMaze } from '#shared/maze/maze';
import { Explorer, type ExplorerStyle } from './explorer';

/** The levels are tuned for `careful`. The others show how much the result depends on that guess at a player. */
export const PLAYERS = {
  careful: { reachX: 20, reachY: 12, stepsPerHealth: 40, passesWalls: true },
  'short-sighted': { reachX: 8, reachY: 5, stepsPerHealth: 40, passesWalls: true },
  impatient: { reachX: 20, reachY: 12, stepsPerHealth: 10, passesWalls: true },
  'wall-shy': { reachX: 20, reachY: 12, stepsPerHealth: 40, passesWalls: false },
} as const satisfies Record<string, ExplorerStyle>;

export function winRate(level: Level, player: ExplorerStyle, games: number): number {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const maze = makeMaze(levelRecipe(level, `explorer-${game}`)) as SquareMaze;
    if (new Explorer(maze, player).play().status === 'won') wins++;
  }
  return wins / games;
}

export function printSurvey(games: number, lastLevel: number): void {
  const print = (cells: string[]): void => console.log(cells.map((cell) => cell.padStart(14)).join(''));
  print(['level', 'traps', ...Object.keys(PLAYERS)]);
  for (const level of LEVELS.slice(0, lastLevel)) {
    const rates = Object.values(PLAYERS).map((player) => `${(100 * winRate(level, player, games)).toFixed(1)}%`);
    print([`F${level.number}`, String(levelRecipe(level, '').hazards?.traps), ...rates]);
  }
}
