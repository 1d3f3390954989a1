import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, onTestFinished, test } from 'vitest';
import { exportHandlers } from '#main/api/export-handlers';
import { Exporter } from '#main/convert/exporter';
import { WRITERS } from '#main/convert/writers';
import { EXPORT_TASKS } from '#main/jobs/export-tasks';
import { make } from '../formats/export/samples';

const maze = make().data;

test.each([
  ['svg', { cellSize: 1 }, 'cellSize must be a whole number from 2 to 200, not 1.'],
  ['svg', { margin: '3' }, 'margin must be a whole number from 0 to 1000, not "3".'],
  ['svg', { wallWidth: Number.NaN }, 'wallWidth must be a number from 0.01 to 100, not NaN.'],
  ['svg', { wallColour: 'none' }, '"none" is not a colour'],
  ['svg', { wallColour: 'FFF' }, 'the same colour'],
  ['svg', { solution: 1 }, 'solution must be true or false'],
  ['svg', { constructor: 1 }, 'There is no option "constructor"'],
  ['pdf', { paper: 'a3' }, 'paper must be one of a4,'],
  ['png', { size: '5mm' }, 'size does not apply to the png format, only to svg.'],
  ['text', { margin: 0 }, 'margin does not apply to the text format, only to svg, png.'],
])('%s refuses %o, also when the page asks', async (format, options, message) => {
  expect(() => new Exporter(WRITERS, { format, options })).toThrow(message);
  await expect(EXPORT_TASKS.export({ maze, format, options })).rejects.toThrow(message);
});

test('a switch that is off suits every format', () => {
  expect(new Exporter(WRITERS, { format: 'maze', options: { solution: false } }).writer.id).toBe('maze');
});

test('with a save dialog, the tile set is written beside the map unless one is there', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tiled-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const jobs = { run: (_job, task, input) => EXPORT_TASKS[task](input) };
  const dialogs = { askSavePath: async () => join(folder, 'map.tmj') };
  const handlers = exportHandlers(jobs, { findForExport: async () => maze }, dialogs, {});
  const save = () => handlers['export.file']({ job: 1, maze: 'id', format: 'tiled', options: { corridor: 2 } });
  const tiles = join(folder, 'mazewright-tiles.png');

  expect(await save()).toEqual({ name: 'map.tmj' });
  expect(readdirSync(folder).sort()).toEqual(['map.tmj', 'mazewright-tiles.png']);
  expect(JSON.parse(readFileSync(join(folder, 'map.tmj'), 'utf8')).width).toBe(13 * 3 + 1);
  expect(decode(readFileSync(tiles))).toMatchObject({ width: 160, height: 16 });
  writeFileSync(tiles, 'my art');
  await save();
  expect(readFileSync(tiles, 'utf8')).toBe('my art');
});
