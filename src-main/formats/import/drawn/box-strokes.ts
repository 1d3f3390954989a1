import { type Cell, type Direction, directionTo, Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { borderOf } from '../draft/gaps';
import { piecesOf } from '../draft/pieces';
import { armsAt, DOWN, LEFT, RIGHT, UP } from './box-glyphs';
import type { Columns } from './lattice';
import type { Line } from './page';
import type { Reading } from './reading';
import { isBlank, isSign, WallPlan } from './wall-plan';

/** Turns the strokes themselves into a graph: each junction becomes a cell, and each stroke a passage. */
export function netOf(rows: readonly Line[], { left, right, pitch }: Columns, reading: Reading): SquareGrid {
  const width = Math.ceil((right - left) / pitch) + 1;
  reading.checkSize(Math.max(1, width - 1), Math.max(1, rows.length - 1));
  const net = SquareGrid.walled(width, rows.length);
  for (const [y, line] of rows.entries()) {
    const { text } = line;
    const [previous, next] = [rows[y - 1]?.text ?? '', rows[y + 1]?.text ?? ''];
    if (text.length > right + 1 || text.slice(0, left).trim()) reading.note('drawn.beside', { line: line.number });
    for (let at = left; at <= right; at++) {
      const [arms, character, isPost] = [armsAt(text, at), text[at] ?? ' ', (at - left) % pitch === 0];
      // Marks are allowed only in border gaps. Inside the maze, a mark would lie between two rows of cells.
      const isMarkInGap = !isPost && (y === 0 || y === rows.length - 1) && isSign(character);
      if (arms === 0 && !isBlank(character) && !isMarkInGap) throw reading.errorAt('drawn.character', line, at);
      const met =
        (armsAt(previous, at) & DOWN ? UP : 0) |
        (armsAt(text, at + 1) & LEFT ? RIGHT : 0) |
        (armsAt(next, at) & UP ? DOWN : 0) |
        (armsAt(text, at - 1) & RIGHT ? LEFT : 0);
      // Double lines and old code pages have no half strokes, so a straight stroke may have a loose end.
      const straight = arms === (UP | DOWN) || arms === (LEFT | RIGHT);
      if (arms & ~met && !straight) throw reading.errorAt('drawn.looseStroke', line, at);
      if (!isPost) continue;
      const cell = net.cellAt((at - left) / pitch, y);
      let joined = arms & met;
      for (let step = 1; step <= pitch; step++) if (!(armsAt(text, at + step) & LEFT)) joined &= ~RIGHT;
      if (character === ' ') net.makeSolid(cell);
      if (joined & RIGHT) net.setSide(cell, Cardinal.East, Side.Passage);
      if (joined & DOWN) net.setSide(cell, Cardinal.South, Side.Passage);
    }
  }
  return net;
}

/** Strokes are walls if they enclose the drawing except for a few gaps, and corridors if they are all connected. */
export function meaningOf(net: SquareGrid, { pitch }: Columns): 'compact' | 'corridors' | undefined {
  if (net.width < 2 || net.height < 2) return 'corridors';
  const ring = borderOf(net);
  const gaps = ring.filter((cell, at) => !leads(net, cell, directionTo(net, cell, ring.at(at - 1) ?? cell))).length;
  if (gaps === 0 || (gaps === 1 && pitch > 1)) return 'compact';
  if (piecesOf(net).sizes.filter((size) => size > 1).length <= 1) return gaps > 1 ? 'corridors' : undefined;
  return gaps <= 4 ? 'compact' : undefined;
}

export function asWalls(net: SquareGrid, rows: readonly Line[], { left, pitch }: Columns, reading: Reading): WallPlan {
  const plan = new WallPlan(net.width - 1, net.height - 1, reading);
  for (const [y, { text }] of rows.entries()) {
    for (let x = 0, at = left; x < net.width; x++, at += pitch) {
      const [cell, span] = [net.cellAt(x, y), text.slice(at + 1, at + pitch)];
      if (x < net.width - 1 && !leads(net, cell, Cardinal.East)) plan.openAbove(x, y, [...span].find(isSign));
      if (y < net.height - 1 && !leads(net, cell, Cardinal.South)) plan.openLeft(x, y);
    }
  }
  return plan;
}

function leads(net: SquareGrid, cell: Cell, way: Direction | undefined): boolean {
  return way !== undefined && (net.passages(cell) & (1 << way)) !== 0;
}
