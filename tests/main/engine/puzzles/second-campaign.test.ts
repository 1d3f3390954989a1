import { describe, expect, test } from 'vitest';
import { Appraisal } from '#main/engine/puzzles/appraisal';
import { TRICK_MARGIN } from '#main/engine/puzzles/climbing/climb';
import {
  GATE_SIDE,
  innerSides,
  mazeOfCompact,
  withFewerPieces,
  withSide,
} from '#main/engine/puzzles/climbing/compact-board';
import { Trick } from '#main/engine/puzzles/climbing/compact-game';
import { CompactSearch } from '#main/engine/puzzles/climbing/compact-search';
import { puzzleCalled } from '#main/engine/puzzles/puzzles';
import { Random } from '#main/engine/random/random';
import { idOf } from '#main/store/maze-codec';
import { numbersOf, SECOND_CHAPTERS, TAUGHT_PIECES } from '#shared/game/puzzles';
import { Side } from '#shared/grid/grid';
import { titleOfPuzzle } from '#shared/modes/puzzle/mode';
import { kindNamed, piecesIn } from '#shared/pieces/pieces';
import { LANGUAGES } from '#shared/text/languages';
import { inLanguage } from '#shared/text/tables';
import { boardOf } from '#tests/support/boards';
import { bruteForce, firstState, hasWon, move } from '#tests/support/brute-force';
import { compactOf, describeBoard } from '../../../../scripts/campaign/second-campaign';
import { SPECS } from '../../../../scripts/campaign/specs';

const NUMBERS = SECOND_CHAPTERS.flatMap(numbersOf);
const INTRODUCTIONS = SECOND_CHAPTERS.flatMap((chapter) => numbersOf(chapter).slice(0, 2));
const OTHERS = NUMBERS.filter((number) => !INTRODUCTIONS.includes(number));
const ENDLESS = SECOND_CHAPTERS.flatMap((kind) => [1, 2, 3].map((seed) => `${kind}-${seed}`));
const puzzles = new Map([...NUMBERS, ...ENDLESS].map((id) => [id, puzzleCalled(String(id))]));
const tricksOf = (number: number) => describeBoard(puzzles.get(number).maze).tricks;
const parOf = (compact) => new Appraisal(mazeOfCompact(compact)).par;
const FIELDS = {
  hunters: ['hunters'],
  boulders: ['boulders'],
  gates: ['gates', 'plates'],
  together: ['hunters', 'boulders', 'gates', 'plates'],
};

test('it is puzzles 71 to 118, twelve to a chapter', () => {
  expect(SECOND_CHAPTERS.map((chapter) => numbersOf(chapter)[0])).toEqual([71, 83, 95, 107]);
  expect(NUMBERS).toHaveLength(48);
});

test.each(Object.entries(TAUGHT_PIECES))('puzzle %s has the %s that it teaches', (id, name) => {
  expect(piecesIn(puzzles.get(Number(id)).maze, kindNamed(name))).not.toHaveLength(0);
});

describe.each(SECOND_CHAPTERS)('%s', (chapter) => {
  const ids = [...numbersOf(chapter), ...ENDLESS.filter((id) => id.startsWith(chapter))];

  test.each(ids)('%s has the par of a brute force, and another without any of its pieces', (id) => {
    const { maze, appraisal } = puzzles.get(id);
    const board = boardOf(maze);
    expect(Math.max(board.width, board.height)).toBeLessThanOrEqual(9);
    expect(bruteForce(board).par).toBe(appraisal.par);
    for (const field of FIELDS[chapter]) {
      expect(board).toHaveProperty(field);
      expect(bruteForce({ ...board, [field]: [] })?.par, field).not.toBe(appraisal.par);
    }
    if (INTRODUCTIONS.includes(id as number)) return;
    for (const simpler of withFewerPieces(compactOf(maze))) expect(parOf(simpler)).not.toBe(appraisal.par);
  });

  test('the routes grow longer and the searches larger', () => {
    const sum = (from: number, measure) =>
      numbersOf(chapter)
        .slice(from, from + 4)
        .reduce((all, number) => all + measure(describeBoard(puzzles.get(number).maze)), 0);
    for (const measure of [({ route }) => route.length, ({ states }) => states]) {
      expect(sum(4, measure)).toBeGreaterThan(sum(0, measure));
      expect(sum(8, measure)).toBeGreaterThan(sum(4, measure));
    }
  });
});

test.each(INTRODUCTIONS)('lesson %i can still be won after any moves that the player survives', (number) => {
  const board = boardOf(puzzles.get(number).maze);
  const nameOf = (state) => JSON.stringify({ ...state, moves: 0 });
  const states = new Map([[nameOf(firstState(board)), firstState(board)]]);
  for (const from of states.values()) {
    if (hasWon(board, from)) continue;
    expect(bruteForce(board, { from }), nameOf(from)).toBeDefined();
    for (const next of [...'NESW.'].map((letter) => move(board, from, letter)))
      if (next?.health && !states.has(nameOf(next))) states.set(nameOf(next), next);
  }
});

test.each(OTHERS)('puzzle %i needs the tricks that it was made for, and each of its walls', (number) => {
  const { maze, appraisal } = puzzles.get(number);
  const tricks = tricksOf(number);
  expect(tricks).toEqual(expect.arrayContaining([...SPECS[number].tricks]));
  const deeds = appraisal.steps.flatMap(({ events }) =>
    events.map(({ kind, hurts, deed }) => (hurts && kind.name === 'hunter' ? 'pay' : deed)),
  );
  for (const trick of ['lure', 'pay', 'crush', 'break'] as const)
    if (tricks.includes(trick)) expect(deeds).toContain(trick);
  const compact = compactOf(maze);
  const search = new CompactSearch(50_000);
  const walls = innerSides(compact).filter((index) => [Side.Weak, Side.Strong].includes(compact.sides[index] as 1));
  // A wall serves if it affects par, or if a trick or a piece would hardly matter without it.
  const serves = (index: number) => {
    const opened = withSide(compact, index, Side.Passage);
    const solution = search.solve(opened);
    return (
      solution?.moves.length !== appraisal.par ||
      SPECS[number].tricks.some((trick) => !search.needs(opened, solution, Trick[trick], TRICK_MARGIN)) ||
      [...withFewerPieces(opened)].some((simpler) => search.par(simpler) === appraisal.par)
    );
  };
  expect(walls.filter((index) => !serves(index))).toEqual([]);
});

test('no two neighbours share a trick, and each of the main ones comes at least four times', () => {
  const all = NUMBERS.map(tricksOf);
  for (const [at, tricks] of all.entries()) {
    expect(tricks.length, `${NUMBERS[at]}`).toBeGreaterThan(0);
    expect(
      tricks.filter((trick) => all[at + 1]?.includes(trick)),
      `${NUMBERS[at]}`,
    ).toEqual([]);
  }
  for (const trick of ['lure', 'strand', 'park', 'break', 'block', 'pay'] as const)
    expect(all.filter((tricks) => tricks.includes(trick)).length, trick).toBeGreaterThanOrEqual(4);
});

test('each has a name of its own in every language, and the English one in its file', () => {
  const titles = () => NUMBERS.map((number) => titleOfPuzzle(String(number)));
  expect(NUMBERS.map((number) => (boardOf(puzzles.get(number).maze) as { name?: string }).name)).toEqual(titles());
  for (const language of LANGUAGES) expect(new Set(inLanguage(language, titles).filter(Boolean)).size).toBe(48);
});

test('the search that chooses boards finds the same par as the game on random ones', () => {
  const random = new Random('sketches', 'puzzle');
  const search = new CompactSearch(50_000);
  let winnable = 0;
  for (let round = 0; round < 400; round++) {
    const size = { width: 3 + random.below(2), height: 4 };
    const sides = new Uint8Array(2 * size.width * size.height);
    for (const index of innerSides(size)) sides[index] = [0, 0, 0, 0, 0, 1, 2, GATE_SIDE][random.below(8)];
    const cells = random.shuffled([...Array(size.width * size.height).keys()]);
    const letters = ['S', 'E', 'O', ...[...'HHBBMTKP'].filter(() => random.chance(55))];
    const marks = letters.map((letter, at) => ({ letter, cell: cells[at] }));
    const compact = { ...size, sides, marks, health: [5, 15, 30, 60][random.below(4)] };
    const par = parOf(compact);
    expect(search.par(compact), JSON.stringify(compact)).toBe(par);
    if (Number.isFinite(par)) winnable++;
  }
  expect(winnable).toBeGreaterThan(100);
});

// Stars and shared codes name these for good.
test('each name keeps its puzzle', async () => {
  const lines = [...puzzles].map(([id, { maze, appraisal }]) => `${id} ${appraisal.par} ${idOf(maze.data)}\n`);
  expect(new Set([...puzzles.values()].map(({ maze }) => idOf(maze.data))).size).toBe(puzzles.size);
  await expect(lines.join('')).toMatchFileSnapshot('../../../fixtures/second-campaign.txt');
});
