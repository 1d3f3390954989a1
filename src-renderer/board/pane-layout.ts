import type { Box, Pixel } from './camera';

/** In CSS pixels: the room for a pane's caption, between two panes, and inside one for the maze's border. */
export const PANE = { caption: 36, gap: 8, rim: 2 } as const;

/** An area shared out among equal panes, in as many columns as show the maze largest. All in whole device pixels. */
export class PaneLayout {
  /** Each with its caption. */
  readonly panes: readonly Box[];

  constructor(
    area: Box,
    count: number,
    maze: { readonly width: number; readonly height: number },
    private readonly ratio: number,
  ) {
    const gap = Math.round(PANE.gap * ratio);
    const sizeIn = (columns: number): Box => ({
      ...area,
      width: Math.floor((area.width + gap) / columns) - gap,
      height: Math.floor((area.height + gap) / Math.ceil(count / columns)) - gap,
    });
    const fitIn = (columns: number): number => {
      const { width, height } = this.roomIn(sizeIn(columns));
      return Math.min(width / maze.width, height / maze.height);
    };
    let columns = 1;
    for (let more = 2; more <= count; more++) if (fitIn(more) > fitIn(columns)) columns = more;
    const { width, height } = sizeIn(columns);
    this.panes = Array.from({ length: count }, (_, at) => {
      const row = Math.floor(at / columns);
      // A last row that is not full lies in the middle.
      const column = (at % columns) + Math.max(0, (row + 1) * columns - count) / 2;
      const [left, top] = [area.left + column * (width + gap), area.top + row * (height + gap)];
      return { left: Math.round(left), top: Math.round(top), width, height };
    });
  }

  /** Where the first pane has its maze. The others show the same. */
  get room(): Box {
    return this.roomIn(this.panes[0]);
  }

  /** The pixel of the first pane that shows what this one does, in the pane nearest to it. */
  inFirstPane({ x, y }: Pixel): Pixel {
    const { panes } = this;
    const gaps = panes.map(({ left, top, width, height }) =>
      Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height)),
    );
    const { left, top } = panes[gaps.indexOf(Math.min(...gaps))];
    return { x: x - left + panes[0].left, y: y - top + panes[0].top };
  }

  private roomIn({ left, top, width, height }: Box): Box {
    const [caption, rim] = [PANE.caption * this.ratio, PANE.rim * this.ratio];
    return {
      left: left + rim,
      top: top + caption + rim,
      width: Math.max(1, width - 2 * rim),
      height: Math.max(1, height - caption - 2 * rim),
    };
  }
}
