import { z } from 'zod';
import { validRows } from '#main/store/rows';
import { count, word as puzzleId, sessionId } from '#main/store/schemas';
import { starsFor } from '#shared/game/puzzles';
import type { PuzzleChannels, PuzzleTerms } from '#shared/modes/puzzle/mode';
import { UserError } from '#shared/text/user-error';
import type { MainMode } from '../common/mode';
import { PuzzleCache } from './puzzle-cache';

const result = z.object({ puzzle: puzzleId, stars: count, moves: count, par: count, zone: z.int() });

/** A solve that is no better than the stored one changes nothing. */
const KEEP_BEST = `INSERT INTO puzzle_results (player, puzzle, stars, moves, par, zone) VALUES (?, ?, ?, ?, ?, ?)
  ON CONFLICT DO UPDATE SET stars = excluded.stars, moves = excluded.moves
  WHERE (excluded.stars, -excluded.moves) > (stars, -moves)`;

export const MAIN_PUZZLE: MainMode<PuzzleTerms, PuzzleChannels> = {
  terms: z.strictObject({ mode: z.literal('puzzle'), id: puzzleId, par: count }),
  columns: {
    marker: 'puzzle',
    read: z
      .object({ puzzle: puzzleId, par: count })
      .transform(({ puzzle, par }) => ({ mode: 'puzzle', id: puzzle, par })),
    write: ({ id, par }) => ({ puzzle: id, par }),
  },
  requests: {
    'puzzle.open': z.strictObject({ job: count, puzzle: puzzleId }),
    'puzzle.prepare': z.strictObject({ puzzle: puzzleId }),
    'puzzle.miniatures': z.strictObject({}),
    'puzzle.submit': z.strictObject({ session: sessionId }),
  },
  start(store, workers) {
    const puzzles = new PuzzleCache(workers);
    return {
      handlers: (page) => ({
        'puzzle.open': async ({ puzzle }) => {
          const found = await puzzles.get(puzzle);
          page.open(found.maze);
          return found;
        },
        'puzzle.prepare': ({ puzzle }) => puzzles.prepare(puzzle),
        'puzzle.miniatures': () => workers.run('puzzleMiniatures', null),
        'puzzle.submit': ({ session }) => page.submit(session),
      }),
      async judge({ terms: { id }, maze, rules, events, player }) {
        const packed = store.read(({ mazes }) => mazes.packed(maze));
        // Main finds the puzzle's maze and par itself, and does not trust the ones that the page saved.
        const { maze: expected, par } = await puzzles.get(id);
        const claim = { maze: packed, rules, events, shortestWalk: null };
        const { steps, hinted, monsters } = await workers.run('judge', claim);
        if (expected.id !== maze || rules !== 'adventure' || !monsters) throw new UserError('run.impossible');
        return ({ sql, streak }) => {
          streak.noteSolved(player, id);
          sql.run(KEEP_BEST, [player, id, starsFor(steps, par, hinted), steps, par, new Date().getTimezoneOffset()]);
        };
      },
      progress: ({ sql }, player) => ({
        puzzles: validRows(result, sql.all('SELECT * FROM puzzle_results WHERE player = ?', player)),
      }),
    };
  },
};
