import seedrandom from 'seedrandom';
import { EDITOR_TASKS } from '#main/jobs/editor-tasks';
import type { Draft } from '#shared/editor/draft';
import { History } from '#shared/editor/history';
import type { Loss } from '#shared/editor/losses';
import { EDITOR_TOOLS, type EditorTool, Pen } from '#shared/editor/pen';
import { blankDraft, Sheet } from '#shared/editor/sheet';
import type { GridKind } from '#shared/grid/build';
import { checkedGrid } from '#shared/maze/maze';
import { kindNamed } from '#shared/pieces/pieces';
import { UserError } from '#shared/text/user-error';

export const SHEETS: [GridKind, number][] = [
  ['square', 1],
  ['square', 2],
  ['hex', 1],
  ['triangle', 1],
  ['polar', 1],
  ['hex', 2],
  ['polar', 2],
];

/** A draft with the hands that work it. */
export class Desk {
  readonly history: History;
  readonly pen: Pen;
  readonly sheet: Sheet;
  /** All that the player would have been told of. */
  readonly losses: Loss[] = [];
  /** Undefined if the latest scribble was a new size or a carving. */
  tool: EditorTool | undefined;

  constructor(readonly draft: Draft) {
    this.history = new History(draft, undefined, (losses) => this.losses.push(...losses));
    this.pen = new Pen(this.history);
    this.sheet = new Sheet(this.history);
  }

  static blank(width: number, height: number, kind: GridKind = 'square', floors = 1): Desk {
    return new Desk(blankDraft(kind, { width, height, floors }));
  }

  /** On squares, whole numbers are the middles of cells. */
  drag(tool: EditorTool, ...points: [number, number][]): this {
    const [first, ...rest] = points.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 }));
    this.tool = tool;
    this.pen.press(tool, first);
    for (const spot of rest) this.pen.moveTo(spot);
    this.pen.lift();
    return this;
  }

  spell(text: string): this {
    this.sheet.spell(text);
    this.history.endStroke();
    return this;
  }

  resize(width: number, height: number): this {
    this.sheet.resize({ ...this.sheet.size, width, height });
    this.history.endStroke();
    return this;
  }

  carve(generator = 'backtracker', area?: number[], seed = '1'): this {
    const { data, contents } = this.draft;
    const cells = EDITOR_TASKS.recarve({ maze: data, generator, seed, way: contents.way, area });
    this.sheet.takeCarving(checkedGrid({ ...data, cells }), !area);
    this.history.endStroke();
    return this;
  }

  /** Strokes of any tool, some from outside the sheet, with now and then a new size or a carving. */
  *scribble(seed: string, count: number): Iterable<void> {
    const random = seedrandom(seed);
    const below = (limit: number) => Math.floor(random() * limit);
    for (let stroke = 0; stroke < count; stroke++) {
      const { geometry, build } = this.draft.grid;
      const { size } = this.sheet;
      const tools = EDITOR_TOOLS.filter((tool) => !build || !kindNamed(tool)?.needsPlainSquares).filter((tool) =>
        tool === 'stairs' ? size.floors > 1 : tool !== 'crossing' || (build?.kind ?? 'square') === 'square',
      );
      const point = (): [number, number] => [random() * (geometry.width + 1) - 1, random() * (geometry.height + 1) - 1];
      const side = () => 3 + 2 * below(2);
      const [roll, width] = [below(20), side()];
      this.tool = undefined;
      try {
        if (roll === 0)
          this.sheet.resize({ width, height: build?.kind === 'polar' ? width : side(), floors: 1 + below(2) });
        else if (roll === 1) this.carve('kruskal', undefined, seed);
        else this.drag(tools[below(tools.length)], ...Array.from({ length: 1 + below(2) * below(4) }, point));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
      this.history.endStroke();
      yield;
    }
  }
}
