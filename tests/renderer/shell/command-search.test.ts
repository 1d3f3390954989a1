import { afterEach, expect, test } from 'vitest';
import { CommandSearch } from '#renderer/shell/command-search';
import en from '#shared/text/en/search';
import { LANGUAGES } from '#shared/text/languages';
import { setLanguage } from '#shared/text/tables';
import { COMMANDS } from '#tests/support/page-modes';

afterEach(() => setLanguage('en'));

function find(query: string): string[] {
  return new CommandSearch(COMMANDS).find(query).map(({ id }) => id);
}

test.each(LANGUAGES)('in %s, every command comes first for its own label and for its English one', (language) => {
  const english = COMMANDS.map(({ label }) => label());
  setLanguage(language);
  const search = new CommandSearch(COMMANDS);
  COMMANDS.forEach(({ id, label }, at) => {
    const jumbled = label().toUpperCase().split(' ').reverse().join(' ');
    for (const query of [label(), english[at], jumbled]) expect(search.find(query)[0].id, query).toBe(id);
  });
});

test.each([
  ['en', 'print', 'print'],
  ['en', 'Printing', 'print'],
  ['en', 'print a maze', 'print'],
  ['en', 'turn off the sound', 'sound'],
  ['en', 'mute', 'sound'],
  ['en', 'easy maze for a child', 'newMaze'],
  ['en', 'how to play', 'help'],
  ['en', 'help', 'help'],
  ['en', 'level 3', 'level3'],
  ['en', 'home', 'modes'],
  ['en', 'lang', 'settings'],
  ['ru', 'распечатать', 'print'],
  ['ru', 'еще раз', 'restart'],
  ['ru', 'language', 'settings'],
  ['uk', "розв'язок", 'solvers'],
  ['uk', 'вимкнути звук', 'sound'],
] as const)('in %s, "%s" finds %s first', (language, query, id) => {
  setLanguage(language);
  expect(find(query)[0]).toBe(id);
});

test('nothing typed lists every command, and nonsense none', () => {
  expect(find(' ')).toEqual(COMMANDS.map(({ id }) => id));
  expect(find('qzx (.+[')).toEqual([]);
});

test('every list of words belongs to a command, and no two commands share a key', () => {
  expect(COMMANDS.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(en.words)));
  const keys = COMMANDS.flatMap(({ shortcut: key }) => (key ? `${key.code} ${!key.mod} ${!key.shift}` : []));
  expect(new Set(keys).size).toBe(keys.length);
});
