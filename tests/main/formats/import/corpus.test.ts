import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { importFile, importSource, loadSource, READERS } from '#main/convert/readers';
import { Random } from '#main/engine/random/random';
import { AmbiguityError } from '#main/formats/import/resolve/resolve-import';
import { solutionOf } from '#main/formats/solution';
import { lineOf } from '#main/pictures/recognition/route-picture';
import { UserError } from '#shared/text/user-error';
import { readMaze } from '#tests/support/samples';
import { endsOf, stepsOf } from './imported';

const CORPUS = fileURLToPath(new URL('../../../../../shared/corpus/', import.meta.url));
const CASES = '../cases/';
const HARD_CASES = '../hard-cases/';
const SCENARIO_ROWS = 200;

const table = (file: string) =>
  readFileSync(CORPUS + file, 'utf8')
    .split(/\r?\n/)
    .slice(1)
    .filter(Boolean)
    .map((line) => line.split('\t'));
const open = (file: string, options = {}) =>
  readMaze(readFileSync(CORPUS + file), { name: file, maxSide: 10000, ...options });
const point = (text: string) => text.split(',').map(Number);

// Also keeps this file from being empty where the corpus is absent.
test('every reader has its own name and a size limit', () => {
  expect(new Set(READERS.ids).size).toBe(READERS.entries.length);
  for (const reader of READERS.entries) expect(reader.maxBytes).toBeLessThanOrEqual(256 * 2 ** 20);
});

if (existsSync(`${CORPUS}expected.tsv`)) {
  test.each(table('expected.tsv'))(
    '%s',
    (file, format, _unit, width, height, start, goals, _ends, steps, _by, notes) => {
      // A file that marks its exits and no start gets a question.
      const given = start === '-' && goals !== '-' ? { replacedEnds: { start: true } } : {};
      const maze = open(file, format === 'movingai-map' ? { start: point(start), exit: point(goals) } : given);
      const { grid } = maze;
      expect([grid.width, grid.height]).toEqual([Number(width), Number(height)]);
      if (start !== '-') expect(endsOf(maze).start).toBe(start);
      if (goals !== '-') expect(endsOf(maze).exits.split(';').sort()).toEqual(goals.split(';').sort());
      if (steps !== 'n/a') {
        expect(String(stepsOf(maze) ?? 'none')).toBe(steps);
        return;
      }
      // Where a file names no ends, the note gives a walk of its own.
      const [, from, to, length] = /^(\S+) to (\S+): (\d+)$/.exec(notes);
      const ends =
        from === 'top-left'
          ? { start: [0, 0], exit: [grid.width - 1, grid.height - 1] }
          : { start: point(from), exit: point(to) };
      expect(stepsOf(open(file, ends))).toBe(Number(length));
    },
  );

  test(`${SCENARIO_ROWS} scenario rows of the Moving AI maps with corridors one tile wide`, () => {
    const files = readdirSync(`${CORPUS}movingai`).filter((file) => /^maze(512-1-\d|-128-128-1-).*scen$/.test(file));
    const rows = files.sort().flatMap((file) => table(`movingai/${file}`));
    const random = new Random('corpus', 'aim');
    const mazes = new Map();
    for (let done = 0; done < SCENARIO_ROWS; done++) {
      const row = rows[random.below(rows.length)];
      const file = `movingai/${row[1].split('/').pop()}`;
      if (!mazes.has(file)) mazes.set(file, open(file));
      const { grid } = mazes.get(file);
      const [x, y, goalX, goalY, length] = row.slice(4).map(Number);
      const walk = { grid, start: grid.cellAt(x, y), exits: [grid.cellAt(goalX, goalY)] };
      expect(stepsOf(walk), row.join(' ')).toBe(length);
    }
  }, 60_000);
} else {
  process.stderr.write('The corpus of real mazes was skipped: there is no folder ../shared/corpus.\n');
}

if (existsSync(`${CORPUS}${CASES}expected.tsv`)) {
  test.each(table(`${CASES}expected.tsv`))('%s is read right with no options', async (file, steps) => {
    const { maze } = await importFile(readFileSync(CORPUS + CASES + file), { name: file, maxSide: 10000 });
    if (steps === 'route') expect(stepsOf(maze)).toBeGreaterThan(100);
    else expect(steps.split('|')).toContain(String(stepsOf(maze)));
  });
}

/** Their ends are cartoons among ornaments, or gaps that are blurred, crossed by a line or closed by a stroke. */
const ASKED = [
  'cartoons-and-ornament.jpg',
  'picture-in-centre.png',

  'shaped-too-fine.jpg',
  'steep-photo.jpg',
  'thin-frame.jpg',
];

if (existsSync(`${CORPUS}${HARD_CASES}expected.tsv`)) {
  test.each(table(`${HARD_CASES}expected.tsv`))('%s is not misread', async (file, steps, ends) => {
    const options = { name: file, maxSide: 10000 };
    const bytes = readFileSync(CORPUS + HARD_CASES + file);
    if (steps === 'refuse') return expect(importFile(bytes, options)).rejects.toBeInstanceOf(UserError);
    const source = await loadSource(bytes, options);
    const read = (more = {}) => importSource(source, { ...options, ...more });
    if (ASKED.includes(file)) expect(read).toThrow(AmbiguityError);
    else if (steps === 'route') expect(stepsOf(read().maze)).toBeGreaterThan(20);
    else expect(steps.split('|')).toContain(String(stepsOf(read().maze) ?? 'none'));
    if (!ends) return;

    const { raster } = source.picture ?? { raster: decode(bytes) };
    const [start, exit] = ends
      .replace('any', '0.21,0.2')
      .split(';')
      .map(point)
      .map(([x, y]) => [Math.round(x * raster.width), Math.round(y * raster.height)]);
    for (const { maze, picture } of [
      read({ startPixel: start, exitPixel: exit }),
      ...(ASKED.includes(file) ? [] : [read()]),
    ]) {
      const line = lineOf(solutionOf(maze), maze.grid, picture);
      const misses = [start, exit].map(([x, y]) =>
        Math.min(...[line[0], line.at(-1)].map((end) => Math.hypot(end.x - x, end.y - y))),
      );
      expect(Math.max(...misses) / raster.width).toBeLessThan(0.06);
    }
  });
}
