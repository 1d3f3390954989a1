import { describe, expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { Draft } from '#shared/editor/draft';
import { inventoryOf } from '#shared/editor/losses';
import { EDITOR_TOOLS } from '#shared/editor/pen';
import { Maze } from '#shared/maze/maze';
import { Desk, SHEETS } from '#tests/support/drafts';
import { readMaze } from '#tests/support/samples';

const fileOf = ({ draft }: Desk, format = 'maze') =>
  Buffer.concat([...WRITERS.get(format).write(Maze.from(draft.data))]);
const pointsOf = ({ draft }: Desk, cells = draft.contents.way) => cells.map((cell) => draft.grid.pointOf(cell).join());

/** Read from the saved file, so that a new kind of piece is counted without being named here. */
function contentsOf(desk: Desk): Record<string, number> {
  const { start, cells, grid = {}, ...file } = JSON.parse(fileOf(desk).toString());
  const lists = Object.entries<unknown>(file).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  return {
    ...Object.fromEntries(lists.map(([name, { length }]) => [name, length])),
    patrolPaths: file.patrols?.flat().length ?? 0,
    stairs: grid.stairs?.length ?? 0,
    crossings: (grid.bridgesDown?.length ?? 0) + (grid.bridgesAcross?.length ?? 0),
    solution: desk.draft.contents.way.length,
  };
}

/** A tool may take away its own kind unremarked, and the eraser any piece. */
function isMeant(tool: string | undefined, kind: string): boolean {
  if (tool === 'erase') return !['solution', 'stairs', 'crossings'].includes(kind);
  return tool !== undefined && kind.startsWith({ way: 'solution', otherExit: 'exit' }[tool] ?? tool) && tool !== 'exit';
}

test('whatever any edit takes away in passing is named, and nothing else is', () => {
  const [tools, kinds] = [new Set(), new Set()];
  for (const [kind, floors] of SHEETS) {
    for (let seed = 0; seed < 8; seed++) {
      const desk = Desk.blank(5, 5, kind, floors);
      let before = contentsOf(desk);
      for (const _ of desk.scribble(`losses ${kind} ${floors} ${seed}`, 100)) {
        const after = contentsOf(desk);
        const gone = Object.entries(before)
          .map(([name, amount]) => [name, amount - (after[name] ?? 0)] as const)
          .filter(([name, amount]) => amount > 0 && !isMeant(desk.tool, name));
        const told = desk.losses.splice(0).map(({ kind, amount }) => [kind, amount]);
        expect(Object.fromEntries(told)).toEqual(Object.fromEntries(gone));
        tools.add(desk.tool);
        for (const [name] of gone) kinds.add(name);
        before = after;
      }
    }
  }
  expect(EDITOR_TOOLS.filter((tool) => !tools.has(tool))).toEqual([]);
  expect([...kinds].sort()).toEqual([...inventoryOf(Desk.blank(2, 2).draft).keys()].sort());
});

describe('a patrol', () => {
  test.each(SHEETS)('outlasts a fill on %s cells and %d floors', (kind, floors) => {
    const desk = Desk.blank(11, 11, kind, floors).drag('patrol', [2, 3], [5, 3], [5, 6]);
    const { patrols } = desk.draft.contents.pieces.data;
    expect(patrols[0].length).toBeGreaterThan(4);
    expect(desk.carve('wilson').draft.contents.pieces.data.patrols).toEqual(patrols);
    expect(desk.losses).toEqual([]);
  });

  test('keeps what a smaller sheet has room for, though it began outside', () => {
    const desk = Desk.blank(8, 3).drag('patrol', [7, 1], [2, 1]).resize(5, 3);
    expect(pointsOf(desk, desk.draft.contents.pieces.data.patrols[0])).toEqual(['4,1', '3,1', '2,1']);
    expect(desk.losses).toEqual([{ kind: 'patrolPaths', amount: 3 }]);
  });
});

describe('a drawn solution', () => {
  const drawn = () => Desk.blank(8, 6).drag('way', [0, 2], [5, 2], [5, 5]);

  test('stays when a crossing is built beside it, over it and under it', () => {
    const desk = drawn();
    const points = pointsOf(desk);
    for (const y of [3, 3, 3, 2, 2]) expect(pointsOf(desk.drag('crossing', [2, y]))).toEqual(points);
    expect(desk.carve().draft.hasUnfilledWay).toBe(false);
    expect(desk.losses).toEqual([]);
  });

  test('is cut where it would turn in a crossing, or leave the sheet', () => {
    expect(pointsOf(drawn().drag('crossing', [5, 2])).at(-1)).toBe('5,2');
    expect(drawn().resize(8, 4).losses).toEqual([{ kind: 'solution', amount: 2 }]);
  });

  test('is not filled in where a crossing makes a short cut past it', () => {
    const desk = Desk.blank(7, 7).drag('way', [2, 6], [2, 0], [4, 0], [4, 6]).drag('crossing', [3, 4]);
    expect(() => desk.carve()).toThrow('short cut');
  });

  test.each(['maze', 'message'])('comes back from the format %s once it is filled in', (format) => {
    const desk = Desk.blank(5, 5).spell('Eva');
    expect(desk.draft.hasUnfilledWay).toBe(true);
    const reopened = Draft.of(readMaze(fileOf(desk.carve(), format), {}));
    expect(reopened.contents.way).toEqual(desk.draft.contents.way);
  });

  test.each(['0', '13', '9', 'x', 5])('is dropped if a file gives it as %j, which does not fit', (drawnSolution) => {
    const maze = Maze.from({ ...Desk.blank(3, 3).draft.data, recipe: { options: { drawnSolution } } });
    expect(Draft.of(maze).contents.way).toEqual([]);
  });
});
