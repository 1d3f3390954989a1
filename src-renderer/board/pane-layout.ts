import type { ScreenPoint, ScreenRect } from './paint/region';

/** In CSS pixels. The padding leaves space for the maze's border. */
export const PANE = { caption: 36, gap: 8, padding: 2 } as const;

/** Splits an area into equal panes, in the number of columns that shows the maze largest. Units are device pixels. */
export class PaneLayout {
  /** Each rectangle includes the pane's caption. */
  readonly panes: readonly ScreenRect[];

  constructor(
    area: ScreenRect,
    count: number,
    maze: { readonly width: number; readonly height: number },
    private readonly ratio: number,
  ) {
    const gap = Math.round(PANE.gap * ratio);
    const sizeIn = (columns: number): ScreenRect => ({
      ...area,
      width: Math.floor((area.width + gap) / columns) - gap,
      height: Math.floor((area.height + gap) / Math.ceil(count / columns)) - gap,
    });
    const fitIn = (columns: number): number => {
      const { width, height } = this.mazeAreaIn(sizeIn(columns));
      return Math.min(width / maze.width, height / maze.height);
    };
    let columns = 1;
    for (let more = 2; more <= count; more++) if (fitIn(more) > fitIn(columns)) columns = more;
    const { width, height } = sizeIn(columns);
    this.panes = Array.from({ length: count }, (_, at) => {
      const row = Math.floor(at / columns);
      // Centre the last row if it is not full.
      const column = (at % columns) + Math.max(0, (row + 1) * columns - count) / 2;
      const [left, top] = [area.left + column * (width + gap), area.top + row * (height + gap)];
      return { left: Math.round(left), top: Math.round(top), width, height };
    });
  }

  /** In the first pane. */
  get mazeArea(): ScreenRect {
    return this.mazeAreaIn(this.panes[0]);
  }

  /** Converts a position in the nearest pane to the same position in the first pane. */
  inFirstPane({ x, y }: ScreenPoint): ScreenPoint {
    const { panes } = this;
    const gaps = panes.map(({ left, top, width, height }) =>
      Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height)),
    );
    const { left, top } = panes[gaps.indexOf(Math.min(...gaps))];
    return { x: x - left + panes[0].left, y: y - top + panes[0].top };
  }

  private mazeAreaIn({ left, top, width, height }: ScreenRect): ScreenRect {
    const [caption, padding] = [PANE.caption * this.ratio, PANE.padding * this.ratio];
    return {
      left: left + padding,
      top: top + caption + padding,
      width: Math.max(1, width - 2 * padding),
      height: Math.max(1, height - caption - 2 * padding),
    };
  }
}
