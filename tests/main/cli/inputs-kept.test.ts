import { closeSync, existsSync, linkSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { CAN_SYMLINK } from '#tests/support/links';
import { sampleText } from '#tests/support/samples';
import { POSIX, Scratch } from '#tests/support/scratch';
import { expectRefusal, run } from './run';

class Folder extends Scratch {
  run(args: string | readonly string[], options = {}) {
    return run(args, { cwd: this.folder, ...options });
  }

  read(name: string): Buffer {
    return readFileSync(this.path(name));
  }

  /** The command is refused, and no file is made or changed. */
  expectKept(args: string | readonly string[], options = {}): void {
    const contents = () => readdirSync(this.folder).map((name) => [name, this.read(name).toString('base64')]);
    const before = contents();
    const { status, stdout, stderr } = this.run(args, options);
    expect({ status, stdout }, stderr).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/mazewright: Nothing was written: .* is the same file as the input .*\n$/);
    expect(contents()).toEqual(before);
  }
}

function withPuzzle(): Folder {
  const folder = new Folder();
  folder.run('--puzzle 25 -o p.maze');
  return folder;
}

test('a conversion that would lose part of its input is refused, under any name of that file', () => {
  const folder = withPuzzle();
  linkSync(folder.path('p.maze'), folder.path('twin'));
  for (const output of ['p.maze', `../${basename(folder.folder)}/./p.maze`, folder.path('p.maze'), 'twin'])
    folder.expectKept(['convert', 'p.maze', '--format', 'text', '-o', output]);
  for (const flags of ['--format tiled', '--format graph', '--hazards many'])
    folder.expectKept(`convert p.maze ${flags} -o p.maze`);
});

test.runIf(CAN_SYMLINK)('and through a symbolic link, on either side', () => {
  const folder = withPuzzle();
  symlinkSync('p.maze', folder.path('link'));
  folder.expectKept('convert p.maze --format text -o link');
  folder.expectKept('convert link --format text -o p.maze');
});

test.runIf(POSIX)('and where the shell has opened the file', () => {
  const folder = withPuzzle();
  const [reading, appending] = ['r', 'a'].map((mode) => openSync(folder.path('p.maze'), mode));
  folder.expectKept('convert - --format text -o p.maze', { stdio: [reading, 'pipe', 'pipe'] });
  folder.expectKept('convert p.maze --format maze -o /dev/fd/3', { stdio: ['pipe', 'pipe', 'pipe', appending] });
  for (const command of ['convert', 'solve'])
    folder.expectKept(`${command} p.maze`, { stdio: ['pipe', appending, 'pipe'] });
  for (const file of [reading, appending]) closeSync(file);
});

test('no command writes over a picture, a mask or a maze that it has read', () => {
  const folder = withPuzzle();
  folder.run('-W 6 -H 6 -S 1 -o scan.png');
  linkSync(folder.path('scan.png'), folder.path('picture.pdf'));
  linkSync(folder.path('p.maze'), folder.path('maze.pdf'));
  folder.expectKept('solve scan.png --draw scan.png');
  folder.expectKept('convert scan.png --format maze -o scan.png');
  folder.expectKept('-W 60 -H 60 -S 1 --mask scan.png -o scan.png');
  folder.expectKept('book -n 0 -S 1 --include p.maze -o maze.pdf');
  folder.expectKept('book -n 1 -S 1 --start-picture scan.png -o picture.pdf');
});

test.each([
  ['a field that we do not know', sampleText({ author: 'Ann' }), 'maze'],
  ['a part of the recipe that we do not know', sampleText({ recipe: { seed: '1', tool: 'mine' } }), 'maze'],
  ['a title above the JSON', `My best maze\n${sampleText()}`, 'maze'],
  ['the words around a drawing', 'From Ann:\n```\n#####\n#S E#\n#####\n```\n', 'maze'],
  ['a route drawn in', '#####\n#S..#\n# #.#\n#E..#\n#####\n', 'maze'],
  ['the recipe', sampleText({ recipe: { generator: 'prim', seed: '1' } }), 'message'],
])('%s counts as a loss', (_, content, format) => {
  const folder = new Folder();
  folder.write('own', content);
  expect(folder.run(`convert own --format ${format}`).status).toBe(0);
  folder.expectKept(`convert own --format ${format} -o own`);
});

test('a conversion in place that loses nothing is made', () => {
  const folder = withPuzzle();
  const puzzle = folder.read('p.maze');
  for (const format of ['message', 'maze', 'maze'])
    expect(folder.run(`convert p.maze --format ${format} -o p.maze`)).toMatchObject({ status: 0, stderr: '' });
  expect(folder.read('p.maze')).toEqual(puzzle);

  folder.write('terse.maze', sampleText());
  const tidy = folder.run('convert terse.maze --format maze').bytes;
  expect(folder.run('convert terse.maze -o terse.maze').status).toBe(0);
  expect(folder.read('terse.maze')).toEqual(tidy);

  folder.run('-W 5 -H 4 -S 1 -o plain');
  const drawing = folder.read('plain');
  for (const flags of ['--encoding cp866', '--format ascii', '--format csv', '--thin --format maze', '--format text'])
    expect(folder.run(`convert plain ${flags} -o plain`).status, flags).toBe(0);
  expect(folder.read('plain')).toEqual(drawing);
});

test.each(['#####\n#S..#\n###.#\n#E..#\n#####\n', '+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n'])(
  "so is that of somebody's bare drawing: %j",
  (drawing) => {
    const folder = new Folder();
    folder.write('own', drawing);
    const converted = folder.run('convert own --format maze').bytes;
    expect(folder.run('convert own --format maze -o own').status).toBe(0);
    expect(folder.read('own')).toEqual(converted);
  },
);

test("a map's tile set takes the place of neither the input nor the map", () => {
  const folder = withPuzzle();
  expectRefusal(folder.run('convert p.maze --format tiled -o mazewright-tiles.png'), 'another name');
  expect(existsSync(folder.path('mazewright-tiles.png'))).toBe(false);
  folder.write('mazewright-tiles.png', sampleText());
  expect(folder.run('convert mazewright-tiles.png -o map.tmj').status).toBe(0);
  expect(folder.read('mazewright-tiles.png').toString()).toBe(sampleText());
});
