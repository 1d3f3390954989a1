import { globSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = resolve(import.meta.dirname, '../../../src-renderer');

function filesWith(pattern: RegExp): string[] {
  return globSync('**/*.{ts,tsx,css}', { cwd: ROOT })
    .filter((file) => pattern.test(readFileSync(join(ROOT, file), 'utf8')))
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
}

test('only ownership.css sets pointer-events', () => {
  expect(filesWith(/pointer-events:|pointerEvents/)).toEqual(['styles/ownership.css']);
});

test('every dialog and menu is built from the two widgets that Ownership recognises', () => {
  expect(filesWith(/<dialog|role="(dialog|menu)"/)).toEqual(['widgets/dialog.tsx', 'widgets/dropdown.tsx']);
});
