import * as fs from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { beforeEach, describe, expect, test } from 'vitest';
import { writeAtomically } from '#main/files/atomic-write';
import { readLimited, readStreamLimited } from '#main/files/read-file';
import { readFailure, writeFailure } from '#main/files/system-error';
import { writeToStream } from '#main/files/write-stream';
import { scratchFolder } from '#tests/support/scratch';

const onWindows = process.platform === 'win32';
const chunksOf = (...texts: string[]) => texts.map((text) => Buffer.from(text));
const systemError = (code: string) => Object.assign(new Error(code), { code });

let folder: string;
let file: string;
beforeEach(() => {
  folder = scratchFolder();
  file = join(folder, 'a.maze');
  fs.writeFileSync(file, 'old');
});

describe('writeAtomically', () => {
  test('shows the old content until the new is whole', async () => {
    function* chunks() {
      yield Buffer.from('ne');
      expect(fs.readFileSync(file, 'utf8')).toBe('old');
      yield Buffer.from('w');
    }
    await writeAtomically(file, chunks());
    expect(fs.readFileSync(file, 'utf8')).toBe('new');
    expect(fs.readdirSync(folder)).toEqual(['a.maze']);
  });

  test('leaves the old file and nothing else when it fails halfway', async () => {
    function* chunks() {
      yield Buffer.from('ne');
      throw systemError('ENOSPC');
    }
    await expect(writeAtomically(file, chunks())).rejects.toThrow('no space left');
    expect(fs.readFileSync(file, 'utf8')).toBe('old');
    expect(fs.readdirSync(folder)).toEqual(['a.maze']);
  });

  test.each([
    ['missing/b.maze', 'its folder does not exist'],
    ['a.maze/b.maze', 'its folder does not exist'],
    ['.', 'names a folder'],
    ['missing/', 'names a folder'],
  ])('explains why it cannot write %s', async (name, cause) => {
    await expect(writeAtomically(join(folder, name), chunksOf('new'))).rejects.toThrow(cause);
    expect(fs.readdirSync(folder)).toEqual(['a.maze']);
  });

  test('writes to the null device', async () => {
    await expect(writeAtomically(devNull, chunksOf('new'))).resolves.toBeUndefined();
    expect(fs.readFileSync(devNull)).toHaveLength(0);
  });

  describe.skipIf(onWindows)('on a POSIX system', () => {
    test.each([0o600, 0o666])('keeps the mode %i', async (mode) => {
      fs.chmodSync(file, mode);
      await writeAtomically(file, chunksOf('new'));
      expect(fs.statSync(file).mode & 0o777).toBe(mode);
    });

    test.each(['a.maze', 'not-yet.maze'])('follows a link to %s', async (target) => {
      const link = join(folder, 'link.maze');
      fs.symlinkSync(target, link);
      await writeAtomically(link, chunksOf('new'));
      expect(fs.readlinkSync(link)).toBe(target);
      expect(fs.readFileSync(join(folder, target), 'utf8')).toBe('new');
    });

    test('takes a name of the greatest length', async () => {
      const long = join(folder, 'n'.repeat(255));
      await writeAtomically(long, chunksOf('new'));
      expect(fs.readFileSync(long, 'utf8')).toBe('new');
      await expect(writeAtomically(`${long}n`, chunksOf('new'))).rejects.toThrow('the name is too long');
    });
  });
});

test('writeToStream makes a chunk only when the one before has been taken', async () => {
  const events: string[] = [];
  const slow = new Writable({
    write: (chunk, _, done) =>
      setImmediate(() => {
        events.push(`took ${chunk}`);
        done();
      }),
  });
  function* chunks() {
    for (const text of 'ab') {
      events.push(`made ${text}`);
      yield Buffer.from(text);
    }
  }
  await writeToStream(slow, chunks(), 'slow');
  expect(events).toEqual(['made a', 'took a', 'made b', 'took b']);
});

describe('reading with a limit', () => {
  test('takes a file of exactly the limit, and not one byte more', async () => {
    expect(Buffer.from(await readLimited(file, 3)).toString()).toBe('old');
    await expect(readLimited(file, 2)).rejects.toMatchObject({ code: 'file.tooBig' });
  });

  test('gives an empty file as no bytes', async () => {
    fs.truncateSync(file);
    expect(await readLimited(file, 3)).toHaveLength(0);
  });

  test('names a missing file and a folder', async () => {
    await expect(readLimited(join(folder, 'b.maze'), 9999)).rejects.toThrow(/There is no file ".*b\.maze"/);
    await expect(readLimited(folder, 1)).rejects.toThrow('is a folder');
  });

  test('joins a stream in order, and stops one that never ends', async () => {
    const joined = await readStreamLimited(Readable.from(chunksOf('a', 'bc', 'd')), 'pipe', 4);
    expect(Buffer.from(joined).toString()).toBe('abcd');
    function* endless() {
      for (;;) yield Buffer.alloc(1 << 16);
    }
    await expect(readStreamLimited(Readable.from(endless()), 'pipe', 2 ** 20)).rejects.toThrow('the limit is 1 MiB');
  });
});

test('a refused permission and an unknown failure are both named', () => {
  expect(readFailure(systemError('EACCES'), 'a').message).toContain('permission to read');
  expect(writeFailure(systemError('EACCES'), 'a').message).toContain('permission to write');
  expect(writeFailure(systemError('EXDEV'), 'a').message).toContain('(EXDEV: cross-device link not permitted)');
});

test.each(['ELOOP', 'ENAMETOOLONG', 'EBUSY', 'EIO', 'ESTALE', 'ENXIO', 'EMFILE'])('%s is put into words', (code) => {
  for (const failure of [readFailure, writeFailure]) {
    expect(failure(Object.assign(new Error(code), { code }), 'a').message).not.toContain(code);
  }
});
