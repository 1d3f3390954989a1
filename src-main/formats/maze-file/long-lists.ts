import { CHUNK_BYTES } from '../chunks';
import { isObject, parseJson } from './json';

/** The fields that make a file large, each with the character in which its items end. */
const ITEM_ENDS = { cells: '"', monsters: ']', traps: ']' };

/** Parses a list one slice at a time. Parsing the largest maze's lists at once would take 500 MiB more. */
export class LongList implements Iterable<unknown> {
  constructor(
    private readonly items: Buffer,
    private readonly itemEnd: string,
  ) {}

  *[Symbol.iterator](): Iterator<unknown> {
    const { items } = this;
    for (let from = 0, to = 0; from <= items.length; from = to + 1) {
      to = items.indexOf(`${this.itemEnd},`, from + CHUNK_BYTES) + 1 || items.length;
      const slice = parseJson(`[${items.toString('utf8', from, to)}]`, '') as unknown[];
      if (slice.length === 0) throw new SyntaxError('A comma ends the list');
      yield* slice;
    }
  }
}

/**
 * Parses a file, leaving its long lists as unparsed `LongList`s. Returns undefined if it has no long list. The lists
 * are located by a guess, and a wrong guess throws, either here or when the list is read.
 */
export function parseAroundLongLists(file: Buffer): unknown {
  const lists = Object.entries(ITEM_ENDS)
    .map(([field, itemEnd]) => {
      const from = file.indexOf('[', file.indexOf(`"${field}"`)) + 1;
      const to = field === 'cells' ? file.indexOf(']', from) : file.lastIndexOf(']', file.indexOf('"', from));
      return { field, itemEnd, from, to, token: Math.random() };
    })
    .filter(({ field, from, to }) => to - from > CHUNK_BYTES && file.includes(`"${field}"`))
    .sort((a, b) => a.from - b.from);
  if (lists.length === 0) return undefined;
  const pieces = lists.map(({ from, token }, at) => file.toString('utf8', lists[at - 1]?.to ?? 0, from) + token);
  const root = parseJson(pieces.join('') + file.toString('utf8', lists[lists.length - 1].to), '');
  for (const { field, itemEnd, from, to, token } of lists) {
    if (!isObject(root) || JSON.stringify(root[field]) !== `[${token}]`) throw new SyntaxError('Not the list');
    root[field] = new LongList(file.subarray(from, to), itemEnd);
  }
  return root;
}
