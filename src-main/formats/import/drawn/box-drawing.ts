import type { ParsedMaze } from '#main/formats/reader';
import { type Cell, type Direction, directionTo, Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { gcd } from '#shared/util/numbers';
import { borderOf, componentsOf } from '../resolve/tiles';
import type { ReadContext, TextParser } from './drawn-reader';
import {
  findBlock,
  looksLikeTable,
  type MazeTextLines,
  SAMPLE_LENGTH,
  singleSpaced,
  type TextFile,
  type TextLine,
  withoutTabs,
} from './text-file';
import { isBlank, isSign, type PostColumns, readPostRows, WallBuilder, type WallGlyphs } from './wall-builder';

const UP = 1;
const RIGHT = 2;
const DOWN = 4;
const LEFT = 8;

/** Indexed by the bits of the directions that a glyph points in. Each entry lists every line style. */
const GLYPHS: readonly string[] = [
  '',
  '╵╹',
  '╶╺',
  '└┕┖┗╘╙╚╰',
  '╷╻',
  '│┃║┆┇┊┋╎╏╽╿',
  '┌┍┎┏╒╓╔╭',
  '├┝┞┟┠┡┢┣╞╟╠',
  '╴╸',
  '┘┙┚┛╛╜╝╯',
  '─━═┄┅┈┉╌╍╼╾',
  '┴┵┶┷┸┹┺┻╧╨╩',
  '┐┑┒┓╕╖╗╮',
  '┤┥┦┧┨┩┪┫╡╢╣',
  '┬┭┮┯┰┱┲┳╤╥╦',
  '┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬',
];
const FIRST = 0x2500;
const ARMS = new Uint8Array(0x80);
for (const [arms, glyphs] of GLYPHS.entries()) for (const glyph of glyphs) ARMS[glyph.charCodeAt(0) - FIRST] = arms;

const BOX_STROKES: WallGlyphs = {
  across: GLYPHS[LEFT | RIGHT],
  upright: GLYPHS[UP | DOWN],
  posts: ` ─│┌┐└┘├┤┬┴┼${GLYPHS.join('')}·•+`,
};

/** The direction bits of a character, or 0 if it is not a box-drawing stroke. */
function armsAt(text: string, index: number): number {
  const code = text.charCodeAt(index) - FIRST;
  return code >= 0 && code < ARMS.length ? ARMS[code] : 0;
}

const STROKE = /[\u2500-\u257f]/;
const LAST_STROKE = /[\u2500-\u257f][^\u2500-\u257f]*$/;
/** Strokes that cannot appear on a line of cells, which has only vertical walls. */
const NOT_UPRIGHT = new RegExp(`(?![${BOX_STROKES.upright}])[\u2500-\u257f]`);
const RULE = new RegExp(`^[${BOX_STROKES.across}]+$`);
const WIDEST_CELL = 6;

/** Reads mazes drawn in box-drawing characters. If no layout is given, it is detected. */
export class BoxDrawing implements TextParser {
  constructor(private readonly layout?: 'full' | 'compact' | 'corridors') {}

  find(file: TextFile): MazeTextLines | undefined {
    const isRow = (text: string): boolean => STROKE.test(text) && !/[\p{L}\d]{3}/u.test(text);
    const block = findBlock(file, (text, index) => isRow(text) && !isUnderline(text, file.lines, index), isRow);
    return block && { ...block, isMain: block.isMain && block.rows.length > 1 && !looksLikeTable(block) };
  }

  read(block: MazeTextLines, context: ReadContext): ParsedMaze {
    const rows = singleSpaced(block.rows).map(withoutTabs);
    const columns = columnsOf(rows);
    const layout = this.layout ?? (looksFull(rows, columns) ? 'full' : undefined);
    if (layout === 'full') {
      // A junction that points down from the last line means that a row was cut off.
      const { text, number } = rows[rows.length - 1];
      if (/[├-┫┼-╋╞-╣╪-╬]/.test(text)) throw context.error('drawn.unfinished', { line: number });
      if (!this.layout && rows.some(({ text }) => /[╴-╻]/.test(text))) context.note('drawn.box.full');
      const pitch = columns.pitch > 1 ? columns.pitch : commonPitch(rows, columns.left);
      const posts = { ...columns, pitch };
      return readPostRows(rows, posts, BOX_STROKES, context).toParsed(block, posts, 'corners');
    }
    const empty = rows.find(({ text }) => text === '');
    if (empty) throw context.error('drawn.split', { line: empty.number });
    const graph = strokeGraphOf(rows, columns, context);
    const meaning = layout ?? meaningOf(graph, columns);
    if (!meaning) throw context.error('drawn.strokes');
    if (!layout) context.note(`drawn.box.${meaning}`);
    if (meaning === 'compact') return asWalls(graph, rows, columns, context).toParsed(block, columns, 'corners');
    return { grid: graph, unit: 'cells', starts: [], exits: [], usualEnds: 'corners' };
  }
}

/** Whether a horizontal line only underlines a title or a caption, and is not a border without corners. */
function isUnderline(text: string, lines: readonly TextLine[], index: number): boolean {
  if (!RULE.test(text)) return false;
  // A top border with gaps in both corners looks like an underline, but its right end lines up with the maze.
  const [own, next, beyond] = [0, 1, 2].map((step) => lines[index + step]?.text ?? '');
  const flush = /^[ SE·]*$/.test(next) && STROKE.test(beyond) && own.length === beyond.length;
  if (flush && own.search(STROKE) > beyond.search(STROKE)) return false;
  return [index - 1, index + 1].every((at) => {
    const neighbour = lines[at]?.text.trim() ?? '';
    return !STROKE.test(neighbour) || /^[┌┏╔╭└┗╚╰].*[┐┓╗╮┘┛╝╯]$/.test(neighbour);
  });
}

/** In the full layout, every second line has only vertical strokes. A few exceptions are reported later as damage. */
function looksFull(rows: readonly TextLine[], { pitch }: PostColumns): boolean {
  const between = rows.filter((_, index) => index % 2 === 1);
  const crossed = between.filter(({ text }) => NOT_UPRIGHT.test(text)).length;
  return crossed * 4 < between.length && (pitch > 1 || between.length >= 4);
}

function columnsOf(rows: readonly TextLine[]): PostColumns {
  const drawn = rows.map(({ text }) => text).filter((text) => STROKE.test(text));
  const left = drawn.reduce((least, text) => Math.min(least, text.search(STROKE)), Infinity);
  const right = drawn.reduce((most, text) => Math.max(most, text.search(LAST_STROKE)), 0);
  let junctions = right - left;
  let ends = 0;
  for (const text of drawn) {
    for (let at = left; at < text.length; at++) {
      const arms = armsAt(text, at);
      if (arms !== 0 && arms !== (LEFT | RIGHT)) junctions = gcd(at - left, junctions);
      else if (arms !== 0 && !(armsAt(text, at - 1) && armsAt(text, at + 1))) ends = gcd(at - left, ends);
    }
  }
  // In most styles a wall ends on a post, but in some it stops just short, so wall ends may not give the pitch.
  const pitch = gcd(junctions, ends) > 1 ? gcd(junctions, ends) : junctions || 1;
  return { left, right, pitch: pitch > WIDEST_CELL ? ([4, 2, 3].find((n) => pitch % n === 0) ?? 1) : pitch };
}

/** The pitch that most vertical strokes agree on, for a drawing in which one stroke is misplaced. */
function commonPitch(rows: readonly TextLine[], left: number): number {
  const columns = rows
    .slice(0, 40)
    .flatMap(({ text }) => [...text.slice(0, SAMPLE_LENGTH).matchAll(/[│┃║]/g)].map(({ index }) => index - left));
  return [4, 3].find((pitch) => columns.filter((at) => at % pitch === 0).length > 0.8 * columns.length) ?? 2;
}

/** Turns the strokes themselves into a graph: each junction becomes a cell, and each stroke a passage. */
function strokeGraphOf(rows: readonly TextLine[], posts: PostColumns, context: ReadContext): SquareGrid {
  const { left, right, pitch } = posts;
  const width = Math.ceil((right - left) / pitch) + 1;
  context.checkSize(Math.max(1, width - 1), Math.max(1, rows.length - 1));
  const graph = SquareGrid.walled(width, rows.length);
  for (const [y, line] of rows.entries()) {
    const { text } = line;
    const [previous, next] = [rows[y - 1]?.text ?? '', rows[y + 1]?.text ?? ''];
    if (text.length > right + 1 || text.slice(0, left).trim()) context.note('drawn.beside', { line: line.number });
    for (let at = left; at <= right; at++) {
      const [arms, character, isPost] = [armsAt(text, at), text[at] ?? ' ', (at - left) % pitch === 0];
      // Marks are allowed only in border gaps. Inside the maze, a mark would lie between two rows of cells.
      const isMarkInGap = !isPost && (y === 0 || y === rows.length - 1) && isSign(character);
      if (arms === 0 && !isBlank(character) && !isMarkInGap) throw context.errorAt('drawn.character', line, at);
      const met =
        (armsAt(previous, at) & DOWN ? UP : 0) |
        (armsAt(text, at + 1) & LEFT ? RIGHT : 0) |
        (armsAt(next, at) & UP ? DOWN : 0) |
        (armsAt(text, at - 1) & RIGHT ? LEFT : 0);
      // Double lines and old code pages have no half strokes, so a straight stroke may have a loose end.
      const straight = arms === (UP | DOWN) || arms === (LEFT | RIGHT);
      if (arms & ~met && !straight) throw context.errorAt('drawn.looseStroke', line, at);
      if (!isPost) continue;
      const cell = graph.cellAt((at - left) / pitch, y);
      let joined = arms & met;
      for (let step = 1; step <= pitch; step++) if (!(armsAt(text, at + step) & LEFT)) joined &= ~RIGHT;
      if (character === ' ') graph.makeSolid(cell);
      if (joined & RIGHT) graph.setSide(cell, Cardinal.East, Side.Passage);
      if (joined & DOWN) graph.setSide(cell, Cardinal.South, Side.Passage);
    }
  }
  return graph;
}

/** Strokes are walls if they enclose the drawing except for a few gaps, and corridors if they are all connected. */
function meaningOf(graph: SquareGrid, { pitch }: PostColumns): 'compact' | 'corridors' | undefined {
  if (graph.width < 2 || graph.height < 2) return 'corridors';
  const ring = borderOf(graph);
  const gaps = ring.filter((cell, at) => !leads(graph, cell, directionTo(graph, cell, ring.at(at - 1) ?? cell))).length;
  if (gaps === 0 || (gaps === 1 && pitch > 1)) return 'compact';
  if (componentsOf(graph).sizes.filter((size) => size > 1).length <= 1) return gaps > 1 ? 'corridors' : undefined;
  return gaps <= 4 ? 'compact' : undefined;
}

function asWalls(graph: SquareGrid, rows: readonly TextLine[], posts: PostColumns, context: ReadContext): WallBuilder {
  const { left, pitch } = posts;
  const builder = new WallBuilder(graph.width - 1, graph.height - 1, context);
  for (const [y, { text }] of rows.entries()) {
    for (let x = 0, at = left; x < graph.width; x++, at += pitch) {
      const [cell, span] = [graph.cellAt(x, y), text.slice(at + 1, at + pitch)];
      if (x < graph.width - 1 && !leads(graph, cell, Cardinal.East)) builder.openAbove(x, y, [...span].find(isSign));
      if (y < graph.height - 1 && !leads(graph, cell, Cardinal.South)) builder.openLeft(x, y);
    }
  }
  return builder;
}

function leads(graph: SquareGrid, cell: Cell, way: Direction | undefined): boolean {
  return way !== undefined && (graph.passages(cell) & (1 << way)) !== 0;
}
