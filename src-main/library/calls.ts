import { LEVELS, type Level, MONSTER_DENSITIES } from '#shared/game/levels';
import { RULE_SETS } from '#shared/game/rules';
import { Run } from '#shared/game/run';
import { GRID_KINDS, MAX_FLOORS } from '#shared/grid/build';
import { DIFFICULTIES } from '#shared/maze/analysis';
import { MAX_CONSOLE_SIDE, MIN_SIDE } from '#shared/maze/limits';
import type { Maze } from '#shared/maze/maze';
import { EXIT_PLACES, type OptionValues } from '#shared/maze/recipe';
import { t } from '#shared/text/translate';
import { infoOf } from '../engine/analysis/info';
import { checkRecipe } from '../engine/making/check-recipe';
import { aimAt } from '../engine/making/difficulty-search';
import { makeMaze } from '../engine/making/make-maze';
import { OUTLINES } from '../engine/making/outlines';
import { recipeOf, SETTLED_BY_LEVEL } from '../engine/making/recipe-request';
import { MAX_HEALTH } from '../engine/search/solver';
import { answerQuestion } from '../engine/solvers/question';
import { SOLVERS } from '../engine/solvers/registry';
import { SolveReport } from '../formats/solve-report';
import type * as Api from './api';
import {
  boolean,
  cellIn,
  fieldsOf,
  id,
  type Options,
  oneOf,
  optionsOf,
  refuse,
  string,
  whole,
  word,
} from './arguments';
import { GameView } from './game-view';
import { MazeError, withArgumentErrors } from './maze-error';
import { internalMazeOf, mazeView, ROUTE_TO_PIXELS } from './maze-view';

/* The library functions shared by Node and browsers. Each validates its arguments and runs the console's code. */

const GENERATE_OPTIONS = {
  width: whole(MIN_SIDE, MAX_CONSOLE_SIDE),
  height: whole(MIN_SIDE, MAX_CONSOLE_SIDE),
  radius: whole(1, MAX_CONSOLE_SIDE / 2 - 1),
  level: levelOf,
  seed: word,
  generator: id,
  options: (value: unknown, name: string): OptionValues =>
    Object.fromEntries(fieldsOf(value, name).map(([key, option]) => [key, word(option, `${name}.${key}`)])),
  grid: oneOf(GRID_KINDS),
  floors: whole(1, MAX_FLOORS),
  weave: whole(0, 100),
  loops: whole(0, 100),
  exit: oneOf(EXIT_PLACES),
  mask: oneOf(OUTLINES.ids),
  text: string,
  hazards: oneOf(MONSTER_DENSITIES),
  difficulty: oneOf(DIFFICULTIES),
  puzzle: word,
} satisfies Record<keyof Api.GenerateOptions, unknown>;

/** Each entry passes its own way to make puzzles, which are too large for the browser's bundle. */
export function generateWith(makePuzzle: (name: string) => Maze): (options: unknown) => Api.Maze {
  return (options) => {
    const { puzzle, ...rest } = optionsOf(GENERATE_OPTIONS, options);
    if (puzzle === undefined) return generateMaze(rest);
    const [other] = Object.keys(rest);
    if (other) throw conflict('puzzle', other);
    return withArgumentErrors(() => mazeView(makePuzzle(puzzle)));
  };
}

function generateMaze({
  options: option,
  difficulty,
  ...rest
}: Omit<Options<typeof GENERATE_OPTIONS>, 'puzzle'>): Api.Maze {
  const request = { ...rest, option };
  const conflicting = request.level && SETTLED_BY_LEVEL.find((name) => request[name] !== undefined);
  if (conflicting) throw conflict('level', conflicting === 'option' ? 'options' : conflicting);
  if (request.mask !== undefined && request.text !== undefined) throw conflict('mask', 'text');
  return withArgumentErrors(() => {
    const recipe = recipeOf(request);
    checkRecipe(recipe);
    return mazeView(makeMaze(difficulty ? aimAt(recipe, difficulty, {}) : recipe), !recipe.hazards);
  });
}

export const solve: typeof Api.solve = (view: unknown, options?: unknown) => {
  const maze = internalMazeOf(view);
  const cell = cellIn(maze.grid);
  const checks = { solver: id, from: cell, to: cell, health: whole(1, MAX_HEALTH), monsters: boolean, path: boolean };
  const { solver: name, path, ...question } = optionsOf(checks, options);
  return withArgumentErrors(() => {
    const solver = name === undefined ? undefined : SOLVERS.get(name);
    const answer = answerQuestion(maze, maze.grid.clone(), { ...question, solver });
    const { solution } = answer.exploration;
    const line = solution && ROUTE_TO_PIXELS.get(Object(view))?.(solution.route);
    // Read back from the console's own report, so that the two cannot differ.
    return JSON.parse([...new SolveReport(answer, path, line).json()].join(''));
  });
};

export function analyse(view: unknown): Api.Analysis {
  return infoOf(internalMazeOf(view));
}

export function play(view: unknown, options?: unknown): Api.Game {
  const maze = internalMazeOf(view);
  const { rules = 'adventure' } = optionsOf({ rules: oneOf(RULE_SETS) }, options);
  return new GameView(new Run(maze, rules));
}

function levelOf(value: unknown, name: string): Level {
  const number = typeof value === 'string' ? Number(/^f?(\d)$/i.exec(value)?.[1]) : value;
  return (
    LEVELS.find((level) => level.number === number) ?? refuse(value, name, 'whole', { min: 1, max: LEVELS.length })
  );
}

function conflict(name: string, other: string): MazeError {
  return new MazeError('bad-argument', t('error.library.conflict', { name, other }));
}
