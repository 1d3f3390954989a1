import { describe, expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { Draft } from '#shared/editor/draft';
import { blankDraft } from '#shared/editor/sheet';
import { Side } from '#shared/grid/grid';
import { Maze } from '#shared/maze/maze';
import { GEM } from '#shared/pieces/gem';
import { PATROL } from '#shared/pieces/patrol';
import { Desk, SHEETS } from '#tests/support/drafts';
import { mazeFrom } from '#tests/support/picture';
import { readMaze } from '#tests/support/samples';

const fileOf = (maze: Maze, format = 'maze') => Buffer.concat([...WRITERS.get(format).write(maze)]);
const stateOf = ({ draft }: Desk) => `${fileOf(Maze.from(draft.data))} ${draft.contents.way}`;
const cellOf = ({ draft }: Desk, x: number, y: number) => draft.grid.cellOf([x, y]);
const [EAST, SOUTH] = [1, 2];

describe.each(SHEETS)('on %s cells and %d floors', (kind, floors) => {
  test('any strokes can be undone to the first maze and redone, and every state is a file that reads back', () => {
    for (let seed = 0; seed < 8; seed++) {
      const desk = Desk.blank(5, 5, kind, floors);
      const states = new Map([[desk.history.latest, stateOf(desk)]]);
      for (const _ of desk.scribble(`${kind} ${seed}`, 50)) {
        // A stroke that was refused, or that changed nothing, has left no trace.
        expect(stateOf(desk)).toBe(states.get(desk.history.latest) ?? stateOf(desk));
        states.set(desk.history.latest, stateOf(desk));
        const maze = Maze.from(desk.draft.data);
        expect(maze.isExit(maze.start)).toBe(false);
        for (const format of ['maze', 'message'])
          expect(fileOf(readMaze(fileOf(maze, format), {})).toString()).toBe(fileOf(maze).toString());
      }
      expect(states.size).toBeGreaterThan(10);
      for (const step of ['undo', 'redo'] as const) {
        for (let left = states.size - 1; left > 0; left--) {
          desk.history[step]();
          expect(stateOf(desk)).toBe(states.get(desk.history.latest));
        }
        expect(step === 'undo' ? desk.history.canUndo : desk.history.canRedo).toBe(false);
      }
    }
  });
});

test('a drag in one leap leaves no gaps, and is undone at once', () => {
  const desk = Desk.blank(30, 30).drag('wall', [2.5, -0.5], [2.5, 29.5]);
  const sides = () => Array.from({ length: 30 }, (_, y) => desk.draft.grid.side(cellOf(desk, 2, y), EAST));
  expect(sides()).toEqual(Array(30).fill(Side.Strong));
  desk.history.undo();
  expect(sides()).toEqual(Array(30).fill(Side.Passage));
});

test('a tap builds a wall, changes its kind, and takes it away', () => {
  const desk = Desk.blank(3, 3);
  const sides = (['wall', 'weakWall', 'weakWall'] as const).map((tool) =>
    desk.drag(tool, [1, 1.45]).draft.grid.side(cellOf(desk, 1, 1), SOUTH),
  );
  expect(sides).toEqual([Side.Strong, Side.Weak, Side.Passage]);
});

test('painting spares the start and the last exit', () => {
  const desk = Desk.blank(3, 2).drag('otherExit', [1, 1]);
  for (const tool of ['erase', 'solid'] as const) desk.drag(tool, [0, 0], [2, 0], [2, 1], [0, 1]);
  desk.drag('monster', [0, 0]).drag('key', [1, 1]);
  expect(desk.draft.data).toMatchObject({ start: cellOf(desk, 0, 0), exits: [cellOf(desk, 1, 1)] });
  expect(desk.draft.data.pieces).toBeUndefined();
});

test('a wall cuts a patrol short, and undo gives its path back', () => {
  const desk = Desk.blank(5, 2).drag('patrol', [0, 1], [3, 1]).drag('wall', [1.5, 1]);
  expect(desk.draft.contents.pieces.of(PATROL)).toEqual([[0, 1].map((x) => cellOf(desk, x, 1))]);
  desk.history.undo();
  expect(desk.draft.contents.pieces.of(PATROL)[0]).toHaveLength(4);
});

test('a new size keeps what fits, and moves an exit that does not', () => {
  const desk = Desk.blank(6, 6).drag('key', [1, 1]).drag('gem', [5, 0]).drag('weakWall', [0.5, 2]);
  desk.sheet.resize({ width: 3, height: 4, floors: 1 });
  expect(desk.draft.data).toMatchObject({ exits: [cellOf(desk, 2, 3)], pieces: { keys: [cellOf(desk, 1, 1)] } });
  expect(desk.draft.contents.pieces.of(GEM)).toEqual([]);
  expect(desk.draft.grid.side(cellOf(desk, 0, 2), EAST)).toBe(Side.Weak);
});

test('the maze that a draft began as stays as it was, and lends it no seed', () => {
  const recipe = { generator: 'prim', seed: '1', width: 3, height: 1 };
  const maze = Maze.from({ ...mazeFrom('+-+-+-+\n|S   E|\n+-+-+-+').data, recipe });
  const before = fileOf(maze);
  const desk = new Desk(Draft.of(maze)).drag('wall', [0.5, 0]);
  expect(fileOf(maze)).toEqual(before);
  expect(desk.draft.data.cells).not.toEqual(maze.data.cells);
  expect(desk.draft.data.recipe).toBeUndefined();
});

test('a sheet past the limit is refused, with the limit', () => {
  expect(() => blankDraft('square', { width: 1001, height: 2, floors: 1 })).toThrow(/1,?000 cells a side/);
  expect(() => blankDraft('hex', { width: 600, height: 600, floors: 1 })).toThrow(/250,?000/);
});

test('the way through a blank sheet crosses every floor', () => {
  const { grid, contents } = blankDraft('hex', { width: 5, height: 4, floors: 4 });
  const stops = [...(grid.build?.stairs ?? []), ...contents.exits].map((cell) => grid.pointOf(cell).join());
  expect(stops).toEqual(['4,3,0', '0,0,1', '4,3,2', '0,0,3']);
});
