import { gcd } from '../../../../src-shared/util/numbers';
import { indentOf, type Line, widestOf } from './page';
import type { Reading } from './reading';
import { isBlank, isSign, WallPlan } from './wall-plan';

const POSTS = '_ ,.';

export function isUnderscoreRow(text: string): boolean {
  return /[_|]/.test(text) && !/[\p{L}\d]{2}|--/u.test(text) && text.replace(/[_| ,.*]/g, '').length * 3 <= text.length;
}

/** The first line is the top border; each further line has the upright walls of a row and the walls below it. */
export function readUnderscores(lines: readonly Line[], reading: Reading): WallPlan {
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
