import { gcd } from '../../../../src-shared/util/numbers';
import type { Draft } from '../../reader';
import { type Block, findBlock, looksLikeTable, singleSpaced } from './block';
import type { Family } from './drawn-reader';
import { type Columns, Lattice, type Strokes } from './lattice';
import { indentOf, type Line, type Page, widestOf, withoutTabs } from './page';
import type { Reading } from './reading';
import { isBlank, isSign, WallPlan } from './wall-plan';

const STROKES: Strokes = { across: '-=–—−', upright: '|¦!', posts: '+oO-|' };
const POST = /[+oO]/;
const WALL = /[+oO] ?[-=–—−]+ ?[+oO]/;

const POSTS = '_ ,.';

/** Walls of `-` and `|` between posts, or of `_` and `|` with one line for each row. */
export class WallText implements Family {
  find(page: Page): Block | undefined {
    const block = findBlock(page, isPostLine, (text) => isPostLine(text) || isCellLine(text));
    if (block && block.rows.length > 1 && block.rows.some(({ text }) => /[-=–—−|]/.test(text))) {
      // Tiles of + and - pass for posts and walls, but have them in every line, and no upright ones.
      const areTiles = block.rows.every(({ text }) => text.includes('+') && !/[|¦!]/.test(text));
      return { ...block, dominant: block.dominant && !areTiles && !looksLikeTable(block) };
    }
    const underscores = findBlock(page, isUnderscoreRow);
    return underscores?.rows.some(({ text }) => text.includes('|')) && underscores.rows.length > 1
      ? underscores
      : undefined;
  }

  read(block: Block, reading: Reading): Draft {
    const rows = singleSpaced(block.rows).map(withoutTabs);
    if (!isPostLine(rows[0].text.trim().slice(0, 400))) return readUnderscores(rows, reading).draft('micromouse');
    const stray = [block.above.at(-1), block.below[0]].find((line) => line && /^\s*(\||[+o]-)/.test(line.text));
    if (stray === block.below[0] && stray) throw reading.error('drawn.unfinished', { line: stray.number });
    if (stray) throw reading.errorAt('drawn.missingPost', stray, stray.text.search(/\S/));
    // With no upright wall anywhere, the lines of cells are empty and only look like double spacing.
    const lines = rows.every(({ text }) => isPostLine(text)) ? block.rows.map(withoutTabs) : rows;
    return new Lattice(lines, columnsOf(lines, reading), STROKES, reading).read(block).draft('micromouse');
  }
}

function isPostLine(text: string): boolean {
  // A line of posts alone, as in an open border or between two gaps.
  if (/^\+[ .*]+([^\s.*][ .*]+)?\+[+ .*]*$/.test(text)) return true;
  const strange = text.replace(/[-=–—−+oO .*#]/g, '').length;
  return (WALL.test(text) || /^[+oO]-/.test(text)) && POST.test(text[0]) && strange * 2 < text.length;
}

function isCellLine(text: string): boolean {
  return !/[\p{L}\d]{3}/u.test(text);
}

function columnsOf(rows: readonly Line[], reading: Reading): Columns {
  const top = rows[0].text;
  const left = top.search(POST);
  const right = top.lastIndexOf(top[left]);
  let pitch = right - left;
  // The top line tells the pitch, unless it leaves out the posts that no wall meets.
  for (const [index, { text }] of rows.entries()) {
    if (index > 0 && pitch <= 4) break;
    const sought = index % 2 === 0 ? top[left] : '|';
    for (let at = text.indexOf(sought, left); at >= 0 && at <= right; at = text.indexOf(sought, at + 1)) {
      pitch = gcd(pitch, at - left);
      if (pitch === 1) throw reading.errorAt('drawn.character', rows[index], at);
    }
  }
  if (pitch < 2) throw reading.errorAt('drawn.missingPost', rows[0], top.length);
  return { left, right, pitch };
}

function isUnderscoreRow(text: string): boolean {
  return /[_|]/.test(text) && !/[\p{L}\d]{2}|--/u.test(text) && text.replace(/[_| ,.*]/g, '').length * 3 <= text.length;
}

/** The first line is the top border; each further line has the upright walls of a row and the walls below it. */
function readUnderscores(lines: readonly Line[], reading: Reading): WallPlan {
  const [top, ...rows] = lines;
  if (/\|.*\|/.test(top.text)) {
    throw reading.errorAt('drawn.character', top, top.text.indexOf('|'));
  }
  // A gap in the left border of every row leaves only the top line to tell where the maze begins.
  const left = Math.min(indentOf(rows), indentOf([top]));
  let pitch = 0;
  let right = left;
  for (const line of rows) {
    for (let at = line.text.indexOf('|'); at >= 0; at = line.text.indexOf('|', at + 1)) {
      pitch = gcd(pitch, at - left);
      right = Math.max(right, at);
      if (pitch === 1) throw reading.errorAt('drawn.character', line, at);
    }
  }
  if (pitch === 0) throw reading.error('drawn.unfinished', { line: top.number });
  if (pitch > 3) pitch = [2, 3].find((narrow) => pitch % narrow === 0 && (pitch > 4 || rows.length < 4)) ?? pitch;
  right = Math.max(right, left + pitch * Math.floor((widestOf([top]) - left) / pitch));
  const plan = new WallPlan((right - left) / pitch, rows.length, reading);
  for (const [y, line] of lines.entries()) {
    for (let x = 0, at = left; at <= right; x++, at += pitch) {
      const edge = line.text[at] ?? ' ';
      const onBorder = at === left || at === right;
      if (edge !== '|' && !POSTS.includes(edge) && !isBlank(edge) && !(onBorder && isSign(edge))) {
        throw reading.errorAt('drawn.character', line, at);
      }
      if (y > 0 && edge !== '|') plan.openLeft(x, y - 1, isSign(edge) ? edge : '');
      if (at === right) break;
      const span = line.text.slice(at + 1, at + pitch);
      const sign = [...span].find((character) => character !== '_' && !isBlank(character));
      if (sign && !isSign(sign)) throw reading.errorAt('drawn.character', line, at + 1 + span.indexOf(sign));
      // A mark hides the wall below it, which at the bottom border is no gap.
      if (sign && y > 0) plan.mark(x, y - 1, sign);
      if (!span.includes('_') && !(sign && y === rows.length)) plan.openAbove(x, y, y === 0 ? sign : '');
    }
    if (y > 0) plan.readMargins(line, y - 1, left, right);
  }
  return plan;
}
