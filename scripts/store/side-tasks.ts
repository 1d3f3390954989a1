import assert from 'node:assert/strict';
import { randomInt, randomUUID } from 'node:crypto';
import { makeFloor } from '#main/engine/expedition/expedition';
import { makeHuntFloor } from '#main/engine/hunt/hunt';
import { Builder } from '#shared/editor/builder';
import { History } from '#shared/editor/history';
import { blankDraft } from '#shared/editor/sheet';
import type { Descent } from '#shared/expedition/descent';
import { Expedition } from '#shared/expedition/expedition';
import type { ExpeditionPlan } from '#shared/expedition/plan';
import { type EventBatch, type EventCode, Mover, stepCode } from '#shared/game/event-log';
import type { Route } from '#shared/grid/route';
import { Hunt, useOf } from '#shared/hunt/hunt';
import { SNARE } from '#shared/hunt/tools';
import type { BookVersion } from '#shared/ipc/books';
import { toSentMaze } from '#shared/ipc/editing';
import { Maze } from '#shared/maze/maze';
import type { DescentId } from '#shared/modes/expedition/mode';
import type { LittleTerms } from '#shared/modes/little/mode';
import { walkOnward } from '#shared/modes/little/ways';
import { GEM } from '#shared/pieces/gem';
import { Match } from '#shared/versus/match';
import type { SimulatedPage } from './simulated-page';

/** A save that main has confirmed: the name of the draft, game or book, and its progress. */
export interface Kept {
  readonly name: string;
  readonly count: number;
}

/** Something that a player does besides the levels, while the game may be killed. */
interface SideTask {
  run(page: SimulatedPage, tell: (kept: Kept) => Promise<void>): Promise<void>;
  /** Throws unless the last confirmed save has survived. */
  check(page: SimulatedPage, kept: Kept): Promise<void>;
}

export const SIDE_TASKS = {
  editor: {
    async run(page, tell) {
      // As the editor does, so that the draft of an earlier round is replaced and not kept beside.
      await page.ask('draft.load', {});
      const builder = new Builder(new History(blankDraft('hex', { width: 30, height: 30, floors: 1 })));
      for (let count = 1; count < 800; count++) {
        builder.place(GEM, count + 1);
        await page.ask('draft.save', {
          draft: { maze: toSentMaze(builder.draft.data), way: new Uint32Array(), isOpen: true },
        });
        await tell({ name: 'draft', count });
      }
    },
    async check(page, { count }) {
      const { length } = Maze.from(
        (await page.ask('draft.load', {}))?.maze ?? assert.fail('The draft was lost.'),
      ).pieces.of(GEM);
      assert(length === count || length === count + 1, `The draft has ${length} of ${count} strokes.`);
    },
  },
  puzzles: {
    async run(page, tell) {
      for (;;) {
        const name = String(1 + randomInt(20));
        const game = await page.startPuzzle(name);
        const route = await page.ask('route.solve', {
          job: 2,
          solver: 'optimal',
          maze: game.maze.id,
          standing: game.run.standing,
        });
        await game.walk(route?.moves ?? []).save();
        await page.ask('puzzle.submit', { session: game.session });
        await tell({ name, count: game.run.steps });
      }
    },
    async check(page, { name, count }) {
      const { puzzles } = await page.ask('progress.get', { rules: 'adventure', monsters: true });
      assert.equal(puzzles.find(({ puzzle }) => puzzle === name)?.moves, count, 'The stars of a puzzle were lost.');
    },
  },
  little: {
    async run(page, tell) {
      for (;;) {
        const game = await page.startLittle();
        while (game.run.status === 'playing') await game.walk(walkOnward(game.run).first(6).moves).save();
        // Without waiting for the sticker, which the next start must then give.
        await tell({ name: game.session, count: (game.terms as LittleTerms).stickers + 1 });
        await page.ask('little.submit', { session: game.session });
      }
    },
    async check(page, { count }) {
      const { stickers } = await page.ask('progress.get', { rules: 'adventure', monsters: true });
      assert(stickers === count || stickers === count + 1, `The album has ${stickers} of ${count} stickers.`);
    },
  },
  expedition: descentTask('expedition', Expedition, (seed) => stepsOf(makeFloor(seed, 1).route)),
  // A snare is set first, so that the use of a tool is saved too.
  hunt: descentTask('hunt', Hunt, (seed) => {
    const { route } = makeHuntFloor(seed, 1);
    return [...[0, 1, 2, 3].map((way) => useOf(SNARE, way)), ...stepsOf(route)];
  }),
  versus: {
    async run(page, tell) {
      const name = randomUUID();
      await page.ask('player.add', { name, keepsCurrent: true });
      const player = (await page.ask('player.list', {})).find((one) => one.name === name)?.id;
      let match = Match.empty().joinedBy('arrows', player).joinedBy(0);
      for (let count = 1; ; count++) {
        match = (match.winner ? match.rematch() : match).afterRound([{ seat: 0, hasWon: true, stepsGained: 30 }]);
        await page.ask('versus.addRound', { round: randomUUID(), winners: [0], match: match.data });
        await tell({ name, count });
      }
    },
    async check(page, { name, count }) {
      const { tallies, lastMatch } = await page.ask('versus.records', {});
      const { roundsWon, matchesWon } = tallies.find((one) => one.name === name) ?? assert.fail('A race was lost.');
      assert(roundsWon === count || roundsWon === count + 1, `${roundsWon} of ${count} rounds are kept.`);
      assert.deepEqual([matchesWon, lastMatch?.rounds], [Math.floor(roundsWon / 3), 1 + ((roundsWon - 1) % 3)]);
    },
  },
  book: {
    async run(page, tell) {
      const order = { title: 'Killed', count: 8, paper: 'a4', perPage: 1, shapes: false, answers: true } as const;
      let basis: BookVersion | undefined;
      for (let count = 1; ; count++) {
        basis = await page.ask('book.save', { basis, order: { ...order, seed: String(count) } });
        await tell({ name: basis.id, count });
      }
    },
    async check(page, { name, count }) {
      const changes = Number((await page.ask('book.load', { book: name })).order.seed);
      assert(changes === count || changes === count + 1, `The book has ${changes} of ${count} changes.`);
    },
  },
} satisfies Record<string, SideTask>;

export type SideTaskId = keyof typeof SIDE_TASKS;

function stepsOf({ moves }: Route): EventCode[] {
  return Array.from(moves, (move) => stepCode(move, Mover.Keys));
}

/** Plays the first floor, and saves after each event that the rules allow. */
function descentTask(
  mode: DescentId,
  Kind: { new (plan: ExpeditionPlan): Descent; replay(plan: ExpeditionPlan, events: EventBatch): Descent },
  eventsOf: (seed: string) => EventCode[],
): SideTask {
  return {
    async run(page, tell) {
      const [seed, session] = [String(randomInt(1e9)), randomUUID()];
      const { maze, plan } = await page.ask(`${mode}.open`, { job: 1, seed });
      const descent = new Kind(plan);
      const game = { session, maze: maze.id, rules: 'adventure', firstAttempt: false, time: 0 } as const;
      let eventsBefore = 0;
      for (const code of eventsOf(seed)) {
        if (!descent.apply(code) || descent.status !== 'playing') continue;
        const { summary, log, depth } = descent;
        const events = log.since(eventsBefore);
        await page.ask('session.save', { ...game, terms: { mode, seed, depth }, summary, eventsBefore, events });
        eventsBefore = log.length;
        await tell({ name: session, count: log.length });
      }
    },
    async check(page, { name, count }) {
      const saved = await page.ask('session.load', { job: 1, session: name });
      assert(saved?.terms.mode === mode, `A game of ${mode} was lost.`);
      const { plan } = await page.ask(`${mode}.open`, { job: 1, seed: saved.terms.seed });
      assert(Kind.replay(plan, saved.events).log.length >= count, `A move of ${mode} was lost.`);
    },
  };
}
