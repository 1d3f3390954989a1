import type { ParsedMaze } from '#main/formats/reader';
import { gcd } from '#shared/util/numbers';
import type { ReadContext, TextParser } from './drawn-reader';
import {
  findBlock,
  indentOf,
  looksLikeTable,
  type MazeTextLines,
  SAMPLE_LENGTH,
  singleSpaced,
  type TextFile,
  type TextLine,
  withoutTabs,
} from './text-file';
import { type PostColumns, readPostRows, type WallGlyphs } from './wall-builder';

const STROKES: WallGlyphs = { across: '-=–—−', upright: '|¦!', posts: '+oO-|' };
const UNDERSCORES: WallGlyphs = { across: '_', upright: '|', posts: '_ ,.' };
const POST = /[+oO]/;
const WALL = /[+oO] ?[-=–—−]+ ?[+oO]/;

/** Reads ASCII mazes: `-` and `|` between posts, or `_` and `|` with one line per row. */
export class WallText implements TextParser {
  find(file: TextFile): MazeTextLines | undefined {
    const block = findBlock(file, isPostLine, (text) => isPostLine(text) || !/[\p{L}\d]{3}/u.test(text));
    if (block && block.rows.length > 1 && block.rows.some(({ text }) => /[-=–—−|]/.test(text))) {
      // A tile map of + and - looks similar, but has + on every line and no vertical walls.
      const areTiles = block.rows.every(({ text }) => text.includes('+') && !/[|¦!]/.test(text));
      return { ...block, isMain: block.isMain && !areTiles && !looksLikeTable(block) };
    }
    const underscores = findBlock(file, isUnderscoreRow);
    const has = (stroke: string): boolean => underscores?.rows.some(({ text }) => text.includes(stroke)) === true;
    return has('|') && has('_') && underscores?.rows.length !== 1 ? underscores : undefined;
  }

  read(block: MazeTextLines, context: ReadContext): ParsedMaze {
    const rows = singleSpaced(block.rows).map(withoutTabs);
    if (!isPostLine(rows[0].text.trim().slice(0, SAMPLE_LENGTH))) return readUnderscores(rows, block, context);
    const stray = [block.above.at(-1), block.below[0]].find((line) => line && /^\s*(\||[+o]-)/.test(line.text));
    if (stray === block.below[0] && stray) throw context.error('drawn.unfinished', { line: stray.number });
    if (stray) throw context.errorAt('drawn.missingPost', stray, stray.text.search(/\S/));
    // If there are no vertical walls, the empty lines are rows of cells and not double spacing.
    const lines = rows.every(({ text }) => isPostLine(text)) ? block.rows.map(withoutTabs) : rows;
    const columns = columnsOf(lines, context);
    return readPostRows(lines, columns, STROKES, context).toParsed(block, columns, 'micromouse');
  }
}

function isPostLine(text: string): boolean {
  // Match a line with posts but no walls, such as an open border.
  if (/^\+[ .*]+([^\s.*][ .*]+)?\+[+ .*]*$/.test(text)) return true;
  const strange = text.replace(/[-=–—−+oO .*#]/g, '').length;
  return (WALL.test(text) || /^[+oO]-/.test(text)) && POST.test(text[0]) && strange * 2 < text.length;
}

function columnsOf(rows: readonly TextLine[], context: ReadContext): PostColumns {
  const top = rows[0].text;
  const left = top.search(POST);
  const right = top.lastIndexOf(top[left]);
  let pitch = right - left;
  // The top line usually gives the pitch. Check further lines if it is wide, since posts may be omitted.
  for (const [index, line] of rows.entries()) {
    if (index > 0 && pitch <= 4) break;
    pitch = pitchIn(line, index % 2 === 0 ? top[left] : '|', { left, right, pitch }, context);
  }
  if (pitch < 2) throw context.errorAt('drawn.missingPost', rows[0], top.length);
  return { left, right, pitch };
}

/** The largest divisor of the current pitch that puts every `stroke` of the line on a post. */
function pitchIn(line: TextLine, stroke: string, { left, right, pitch }: PostColumns, context: ReadContext): number {
  for (let at = line.text.indexOf(stroke, left); at >= 0 && at <= right; at = line.text.indexOf(stroke, at + 1)) {
    pitch = gcd(pitch, at - left);
    if (pitch === 1) throw context.errorAt('drawn.character', line, at);
  }
  return pitch;
}

function isUnderscoreRow(text: string): boolean {
  return /[_|]/.test(text) && !/[\p{L}\d]{2}|--/u.test(text) && text.replace(/[_| ,.*]/g, '').length * 3 <= text.length;
}

/** The first line is the top border. Each later line holds a row's vertical walls and the walls below it. */
function readUnderscores([top, ...rows]: readonly TextLine[], block: MazeTextLines, context: ReadContext): ParsedMaze {
  // Include the top line, since the left border may be open in every row.
  const left = indentOf([top, ...rows]);
  const last = rows.reduce((most, { text }) => Math.max(most, text.lastIndexOf('|')), left);
  let pitch = rows.reduce((pitch, line) => pitchIn(line, '|', { left, right: last, pitch }, context), 0);
  if (pitch === 0) throw context.error('drawn.unfinished', { line: top.number });
  if (pitch > 3) pitch = [2, 3].find((narrow) => pitch % narrow === 0 && (pitch > 4 || rows.length < 4)) ?? pitch;
  const right = Math.max(last, left + pitch * Math.floor((top.text.length - 1 - left) / pitch));
  const cells = new RegExp(`.(.{${pitch - 1}})`, 'g');
  const unfolded = rows.flatMap(({ number, text }, y) => {
    // A mark hides the wall below it. In the bottom border, assume that the wall is there.
    const wall = y === rows.length - 1 ? /[^ .*]/ : /_/;
    const inside = text.padEnd(right).slice(left, right);
    const below = inside.replace(cells, (_, cell) => (wall.test(cell) ? '_' : ' ').repeat(pitch));
    return [text.replace(/[_,]/g, ' '), ' '.repeat(left) + below].map((half) => ({ number, text: half }));
  });
  const columns = { left, right, pitch };
  return readPostRows([top, ...unfolded], columns, UNDERSCORES, context).toParsed(block, columns, 'micromouse');
}
