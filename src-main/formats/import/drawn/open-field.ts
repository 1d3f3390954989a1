import type { Block } from './block';
import { isMark } from './marks';
import { indentOf, type Line, type Page, widestOf } from './page';

/** The columns that a maze takes in its lines. */
export interface Span {
  readonly left: number;
  readonly right: number;
}

const PLAIN = /^[ #%XW@█▓▒■*A-Z]*$/i;

/** Whether spaces were written out to make every row as long as the others, which shows that they are floor. */
export function isFilledOut(rows: readonly Line[]): boolean {
  const length = rows[0].fullLength ?? 0;
  return (
    rows.every(({ fullLength }) => fullLength === length) &&
    rows.some(({ text }) => text.length !== rows[0].text.length) &&
    // With an O for floor, spaces are something else.
    rows.every(({ text }) => PLAIN.test(text) && !/o/i.test(text))
  );
}

/** Takes in the rows of spaces above and below a filled-out maze, on a side that has no border. */
export function withBlankRows({ lines }: Page, block: Block): Block {
  if (!isFilledOut(block.rows)) return block;
  const { left, right } = visibleSpanOf(block.rows);
  const reach = (edge: Line, step: number): number => {
    let at = edge.number - 1;
    if (isBorder([...edge.text.padEnd(right).slice(left)])) return at;
    while (lines[at + step]?.text === '' && lines[at + step].fullLength === edge.fullLength) at += step;
    return at;
  };
  return { ...block, rows: lines.slice(reach(block.rows[0], -1), reach(block.rows[block.rows.length - 1], 1) + 1) };
}

/** Spaces beside a filled-out maze are floor on a side that has no border, and a margin on one that has. */
export function filledSpanOf(rows: readonly Line[]): Span | undefined {
  if (!isFilledOut(rows)) return undefined;
  const { left, right } = visibleSpanOf(rows);
  const isClosed = (x: number): boolean => isBorder(rows.map(({ text }) => text[x] ?? ' '));
  return { left: isClosed(left) ? left : 0, right: isClosed(right - 1) ? right : (rows[0].fullLength ?? right) };
}

function visibleSpanOf(rows: readonly Line[]): Span {
  return { left: indentOf(rows), right: widestOf(rows) };
}

function isBorder(characters: readonly string[]): boolean {
  return (
    characters.filter((character) => character !== ' ' && (!isMark(character) || /x/i.test(character))).length * 2 >
    characters.length
  );
}
