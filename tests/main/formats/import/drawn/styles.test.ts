import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { UserError } from '#shared/text/user-error';
import { anyMaze } from '#tests/support/samples';
import { drawTiles, perfectGrid, read, readerOf, SAVINGS, TILE_STYLES, tilesOf, WALL_STYLES } from './draw';

const RUNS = { seed: 5, numRuns: 8 };

test.each(Object.keys(WALL_STYLES))('walls drawn as %s read back, however they are saved', async (style) => {
  const property = fc.property(perfectGrid, (grid) => {
    for (const [name, save] of Object.entries(SAVINGS)) {
      expect(tilesOf(read(save(WALL_STYLES[style](grid))).grid), name).toEqual(tilesOf(grid));
    }
  });
  await fc.assert(property, { ...RUNS, endOnFailure: true });
});

test.each(Object.keys(TILE_STYLES))('tiles drawn as %s read back, however they are saved', async (style) => {
  const property = fc.property(perfectGrid, (source) => {
    const tiles = tilesOf(source);
    const sized = (lines: string[]) => [`${tiles.length} ${tiles[0].length}`, ...lines].join('\n');
    for (const [name, save] of Object.entries({ ...SAVINGS, sized })) {
      const { grid, starts, exits } = read(save(drawTiles(tiles, style)));
      expect([grid.width, grid.height], name).toEqual([tiles[0].length, tiles.length]);
      expect(tiles.map((row, y) => row.map((_, x) => grid.isSolid(grid.cellAt(x, y))))).toEqual(tiles);
      expect([starts, exits]).toEqual([[grid.cellAt(1, 1)], [grid.cellAt(grid.width - 2, grid.height - 2)]]);
    }
  });
  await fc.assert(property, { ...RUNS, endOnFailure: true });
});

test.each(['utf8', 'cp866'] as const)('our own box drawing in %s keeps its walls, rock and ends', async (encoding) => {
  const property = fc.property(anyMaze, (maze) => {
    const parsed = read(Buffer.concat([...WRITERS.get('text').write(maze, { encoding })]));
    expect(tilesOf(parsed.grid)).toEqual(tilesOf(maze.grid));
    expect(parsed.grid.cells.map((_, cell) => +parsed.grid.isSolid(cell))).toEqual(
      maze.grid.cells.map((_, cell) => +maze.grid.isSolid(cell)),
    );
    expect(new Set([...parsed.starts, ...parsed.exits, ...(parsed.gaps ?? [])])).toEqual(
      new Set([maze.start, ...maze.exits]),
    );
  });
  await fc.assert(property, { seed: 5, numRuns: 400 });
});

test('a truncated or mutated file gives a sound maze or a UserError', async () => {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ...'\n\t #+-|_,01S7o┼│─╷▀🧱', '\n\n'));
  const styles = fc.constantFrom(...Object.keys(WALL_STYLES), ...Object.keys(TILE_STYLES));
  const cut = fc.option(fc.nat(), { freq: 2 });
  const property = fc.property(
    perfectGrid,
    styles,
    fc.array(edit, { maxLength: 4 }),
    cut,
    (grid, style, edits, end) => {
      let text = (WALL_STYLES[style]?.(grid) ?? drawTiles(tilesOf(grid), style)).join('\n');
      const original = readerOf(text);
      for (const [at, length, put] of edits)
        text = text.slice(0, at % text.length) + put + text.slice((at % text.length) + length);
      const bytes = Buffer.from(text);
      const file = end === null ? bytes : bytes.subarray(0, end % bytes.length);
      for (const id of [
        readerOf(file) ?? original,
        'box-full',
        'box-compact',
        'box-corridors',
        'matrix',
        'tile-text',
        'wall-text',
      ]) {
        try {
          const { grid: found, starts, exits } = read(file, id);
          expect([...starts, ...exits].filter((cell) => !found.contains(...found.pointOf(cell)))).toEqual([]);
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
        }
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 1500, endOnFailure: true });
});
