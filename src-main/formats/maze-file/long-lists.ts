import { CHUNK_BYTES } from '../chunks';
import { isObject, parseJson } from './json';

/** The fields that make a file large, each with the character in which its items end. */
const ITEM_ENDS = { cells: '"', monsters: ']', traps: ']' };

/** The items of a list, parsed a slice at a time. Whole, the largest maze's lists would take 500 MiB more. */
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
 * Parses a file but for its long lists, which become `LongList`s. Where they lie is a guess, and a wrong one throws,
 * here or when the list is read. Undefined if there is none.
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
