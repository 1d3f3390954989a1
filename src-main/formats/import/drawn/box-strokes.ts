import { Cardinal } from '../../../../src-shared/grid/square/cardinals';
import type { Block } from './block';
import { armsAt, DOWN, LEFT, RIGHT, UP } from './box-glyphs';
import type { Columns } from './lattice';
import type { Line } from './page';
import type { Reading } from './reading';
import { isBlank, isSign, WallPlan } from './wall-plan';

/** A drawing with a junction at every post of every line. Its strokes are either walls or corridors. */
export class StrokeNet {
  private readonly width: number;
  private readonly height: number;
  /** For each junction, whether a stroke joins it to the next on the `RIGHT` and `DOWN`. */
  private readonly links: Uint8Array;

  constructor(
    private readonly rows: readonly Line[],
    private readonly columns: Columns,
    private readonly reading: Reading,
  ) {
    this.width = Math.ceil((columns.right - columns.left) / columns.pitch) + 1;
    this.height = rows.length;
    reading.checkSize(Math.max(1, this.width - 1), Math.max(1, this.height - 1));
    this.links = new Uint8Array(this.width * this.height);
    for (let y = 0; y < this.height; y++) this.readLine(y);
  }

  /** Walls enclose the maze but for a few gaps, and two gaps cut them in two. Corridors all hang together. */
  meaning(): 'compact' | 'corridors' | undefined {
    const { width, height, links } = this;
    if (width < 2 || height < 2) return 'corridors';
    let gaps = 0;
    for (let x = 0; x < width - 1; x++)
      for (const y of [0, height - 1]) gaps += Number(!(links[y * width + x] & RIGHT));
    for (let y = 0; y < height - 1; y++) for (const x of [0, width - 1]) gaps += Number(!(links[y * width + x] & DOWN));
    if (gaps === 0 || (gaps === 1 && this.columns.pitch > 1)) return 'compact';
    if (this.isConnected()) return gaps > 1 ? 'corridors' : undefined;
    return gaps <= 4 ? 'compact' : undefined;
  }

  asWalls({ above, below }: Block): WallPlan {
    const { width, height, links } = this;
    const { left, pitch } = this.columns;
    const plan = new WallPlan(width - 1, height - 1, this.reading);
    for (const [y, line] of this.rows.entries()) {
      for (let x = 0, at = left; x < width; x++, at += pitch) {
        const span = x < width - 1 ? line.text.slice(at + 1, at + pitch) : '';
        const open = !(links[y * width + x] & RIGHT);
        const sign = open ? [...span].find(isSign) : undefined;
        // Inside the maze a mark would stand between two rows, and belong to neither.
        if (isSign(line.text[at] ?? ' ')) throw this.reading.errorAt('drawn.character', line, at);
        if (sign && y > 0 && y < height - 1)
          throw this.reading.errorAt('drawn.character', line, at + 1 + span.indexOf(sign));
        if (x < width - 1 && open) plan.openAbove(x, y, sign);
        if (y < height - 1 && !(links[y * width + x] & DOWN)) plan.openLeft(x, y);
      }
    }
    plan.readSigns(above.at(-1), Cardinal.North, left, pitch);
    plan.readSigns(below[0], Cardinal.South, left, pitch);
    return plan;
  }

  asCorridors(): WallPlan {
    const { width, height, links } = this;
    const { left, pitch } = this.columns;
    const plan = new WallPlan(width, height, this.reading);
    for (const [y, line] of this.rows.entries()) {
      for (let x = 0, at = left; x < width; x++, at += pitch) {
        const character = line.text[at] ?? ' ';
        if (isSign(character)) throw this.reading.errorAt('drawn.character', line, at);
        if (character === ' ') plan.grid.makeSolid(plan.grid.cellAt(x, y));
        if (links[y * width + x] & RIGHT) plan.openLeft(x + 1, y);
        if (links[y * width + x] & DOWN) plan.openAbove(x, y + 1);
      }
    }
    return plan;
  }

  private readLine(y: number): void {
    const { left, right, pitch } = this.columns;
    const line = this.rows[y];
    const { text } = line;
    const [previous, next] = [this.rows[y - 1]?.text ?? '', this.rows[y + 1]?.text ?? ''];
    if (text.length > right + 1 || text.slice(0, left).trim()) this.reading.note('drawn.beside', { line: line.number });
    for (let at = left; at <= right; at++) {
      const arms = armsAt(text, at);
      if (arms === 0) {
        const character = text[at] ?? ' ';
        if (!isBlank(character) && !isSign(character)) throw this.reading.errorAt('drawn.character', line, at);
        continue;
      }
      const met =
        (armsAt(previous, at) & DOWN ? UP : 0) |
        (armsAt(text, at + 1) & LEFT ? RIGHT : 0) |
        (armsAt(next, at) & UP ? DOWN : 0) |
        (armsAt(text, at - 1) & RIGHT ? LEFT : 0);
      // Double lines and code pages lack half strokes, so a straight one may end in the open.
      const straight = arms === (UP | DOWN) || arms === (LEFT | RIGHT);
      if (arms & ~met && !straight) throw this.reading.errorAt('drawn.looseStroke', line, at);
      if ((at - left) % pitch !== 0) continue;
      let joined = arms & met & (RIGHT | DOWN);
      for (let step = 1; step <= pitch; step++) if (!(armsAt(text, at + step) & LEFT)) joined &= ~RIGHT;
      this.links[y * this.width + (at - left) / pitch] = joined;
    }
  }

  private isConnected(): boolean {
    const { links, width } = this;
    const seen = new Uint8Array(links.length);
    const stack = [Math.max(0, links.findIndex(Boolean))];
    for (let at = stack.pop(); at !== undefined; at = stack.pop()) {
      if (seen[at]) continue;
      seen[at] = 1;
      if (links[at] & RIGHT) stack.push(at + 1);
      if (links[at] & DOWN) stack.push(at + width);
      if (at > 0 && links[at - 1] & RIGHT) stack.push(at - 1);
      if (at >= width && links[at - width] & DOWN) stack.push(at - width);
    }
    return links.every((link, at) => link === 0 || seen[at] === 1);
  }
}
