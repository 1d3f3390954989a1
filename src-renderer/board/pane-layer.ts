import { CanvasSource, Container, Graphics, Sprite, Texture } from 'pixi.js';
import type { Area } from '#shared/grid/area';
import { clamp } from '#shared/util/numbers';
import type { Camera, Viewpoint } from './camera';
import { FigureLayer } from './figure-layer';
import type { Art } from './paint/art';
import { createCanvas, FONT } from './paint/canvas';
import type { Palette } from './paint/palette';
import type { Painter, ScreenRect } from './paint/region';
import { PANE } from './pane-layout';
import { destroyWhole } from './pixi';
import type { Caption, Figure, Pane } from './scene/scene';
import { TerrainLayer } from './terrain-layer';

/** In CSS pixels. At their usual minimum size, figures would cover much of a small pane. */
const SMALLEST_FIGURE = 13;
/** In cells: the outer half of a maze's border. */
const BORDER = 0.125;
/** In CSS pixels. */
const FRAME = 4;

interface PaneTools {
  readonly painter: Painter;
  readonly art: Art;
  readonly palette: Palette;
}

/** The panes of a split board. They share one camera, and together have no more pixels than the window. */
export class PaneLayer {
  readonly container = new Container();
  private readonly views: PaneView[] = [];

  constructor(private readonly tools: PaneTools) {}

  invalidate(cells?: Area, pane?: number): void {
    for (const [at, { terrain }] of this.views.entries()) if (at === (pane ?? at)) terrain.invalidate(cells);
  }

  update(panes: readonly Pane[], camera: Camera): void {
    const { views, container } = this;
    while (views.length < panes.length) views.push(new PaneView(this.tools));
    for (const [at, view] of views.entries()) {
      if (at >= panes.length) view.container.removeFromParent();
      else if (!view.container.parent) container.addChild(view.container);
    }
    const boxes = camera.layout?.panes ?? [];
    for (const [at, box] of boxes.entries()) views[at].update(panes[at], box, viewpointIn(boxes[0], camera, panes[at]));
  }

  destroy(): void {
    for (const { terrain, container } of this.views) {
      terrain.destroy();
      destroyWhole(container);
    }
    destroyWhole(this.container);
  }
}

class PaneView {
  readonly container = new Container();
  readonly terrain: TerrainLayer;
  private readonly figures: FigureLayer;
  private readonly caption: PaneCaption;
  private readonly frame = new Graphics();
  private drawnFrame = '';
  private readonly maze = new Container();
  private readonly mask = new Graphics().rect(0, 0, 1, 1).fill();

  constructor(private readonly tools: PaneTools) {
    const { painter, art, palette } = tools;
    this.terrain = new TerrainLayer(painter);
    this.figures = new FigureLayer(art, SMALLEST_FIGURE);
    this.caption = new PaneCaption(palette);
    this.maze.addChild(this.terrain.container, this.figures.container);
    this.container.addChild(this.maze, this.mask, this.frame, this.caption.sprite);
  }

  update(pane: Pane, box: ScreenRect, viewpoint: Viewpoint): void {
    const { width, height, ratio } = viewpoint.view;
    this.container.position.set(box.left, box.top + box.height - height);
    const { geometry } = pane.grid;
    // A maze that fits needs no clipping, which would cut the glow of its figures.
    const overflows = geometry.width * viewpoint.scale > width || geometry.height * viewpoint.scale > height;
    this.mask.scale.set(width, height);
    this.mask.visible = overflows;
    this.maze.mask = overflows ? this.mask : null;
    this.terrain.update(pane, viewpoint);
    const [figures, caption] = [pane.figures(), pane.caption()];
    this.figures.update(pane.centre ? [...figures, ...exitArrows(figures, viewpoint)] : figures, viewpoint, pane);
    this.caption.show(caption, width, ratio);
    this.showFrame(viewpoint, pane.centre && this.tools.palette.routes[caption.style]);
    // Keep the caption close to a maze that does not fill its pane.
    const free = Math.max(0, viewpoint.origin.y - viewpoint.scale * BORDER - PANE.padding * ratio);
    this.caption.sprite.y = Math.round((pane.centre ? 0 : free) - PANE.caption * ratio);
  }

  /** Panes that show different parts of a maze would run into each other without frames. */
  private showFrame({ view }: Viewpoint, color: string | undefined): void {
    const { width, height, ratio } = view;
    const key = `${width} ${height} ${ratio} ${color}`;
    if (key === this.drawnFrame) return;
    this.drawnFrame = key;
    this.frame.clear();
    if (!color) return;
    // Without a graphics card, four filled bars cost far less than one stroke round the whole pane.
    const bar = Math.round(FRAME * ratio);
    for (const top of [0, height - bar]) this.frame.rect(0, top, width, bar).fill(color);
    for (const left of [0, width - bar]) this.frame.rect(left, 0, bar, height).fill(color);
  }
}

/** For each exit that is out of view, an arrow at the pane's edge. */
function exitArrows(figures: readonly Figure[], { origin, scale, view }: Viewpoint): Figure[] {
  const within = (at: number, corner: number, pixels: number, inset: number): number =>
    clamp(at, inset - corner / scale, (pixels - corner) / scale - inset);
  return figures.flatMap(({ kind, x, y }) => {
    if (kind !== 'exit') return [];
    if (within(x, origin.x, view.width, 0) === x && within(y, origin.y, view.height, 0) === y) return [];
    const spot = { x: within(x, origin.x, view.width, 0.7), y: within(y, origin.y, view.height, 0.7) };
    return { kind: 'exitArrow', ...spot, angle: Math.atan2(y - spot.y, x - spot.x) };
  });
}

/** The camera's view, or the pane's own, relative to the corner of a pane, below its caption. */
function viewpointIn(first: ScreenRect, camera: Camera, { centre, grid }: Pane): Viewpoint {
  const { scale, targetScale, origin: outer } = camera;
  const { ratio } = camera.view;
  const caption = Math.round(PANE.caption * ratio);
  const view = { width: first.width, height: Math.max(1, first.height - caption), ratio };
  const around = (middle: number, cells: number, pixels: number): number => {
    const reach = Math.max(0, (cells - pixels / scale) / 2 + 2 * BORDER);
    return Math.round(pixels / 2 - clamp(middle, cells / 2 - reach, cells / 2 + reach) * scale);
  };
  const origin = centre
    ? { x: around(centre.x, grid.geometry.width, view.width), y: around(centre.y, grid.geometry.height, view.height) }
    : { x: outer.x - first.left, y: outer.y - first.top - caption };
  return {
    scale,
    targetScale,
    origin,
    view,
    toPixel: ({ x, y }) => ({ x: origin.x + x * scale, y: origin.y + y * scale }),
    shows: () => true,
  };
}

/** Font sizes in CSS pixels. A pane counts as wide from a width of `wideFrom`. */
const FONT_SIZE = { narrow: 12, wide: 15, wideFrom: 190 } as const;
const LINE_Y = { title: 11, facts: 28 } as const;

/** The text above a pane. It is drawn on the canvas so that an exported GIF includes it. */
class PaneCaption {
  private readonly context = createCanvas(1, 1);
  private readonly source = new CanvasSource({ resource: this.context.canvas });
  readonly sprite = new Sprite(new Texture({ source: this.source, dynamic: true }));
  private shown = '';

  constructor(private readonly palette: Palette) {}

  show(caption: Caption, pixelWidth: number, ratio: number): void {
    const key = JSON.stringify([caption, pixelWidth, ratio]);
    if (key === this.shown) return;
    this.shown = key;
    const { context, source } = this;
    source.resize(Math.max(1, pixelWidth), Math.round(PANE.caption * ratio));
    context.reset();
    context.scale(ratio, ratio);
    context.textBaseline = 'middle';
    const width = pixelWidth / ratio;
    const size = width < FONT_SIZE.wideFrom ? FONT_SIZE.narrow : FONT_SIZE.wide;
    this.writeTitle(caption, width, size);
    this.writeFacts(caption, width, size - 2);
    source.update();
  }

  /** Writes the title after a coloured dot. Once there is a rank, the dot grows and shows it. */
  private writeTitle({ title, style, rank }: Caption, width: number, size: number): void {
    const { context, palette } = this;
    const radius = size * 0.62;
    const indent = 2 * radius + 4;
    context.font = `700 ${size}px ${FONT}`;
    const length = Math.min(context.measureText(title).width, width - indent);
    const left = (width - indent - length) / 2;
    context.fillStyle = palette.text;
    context.fillText(title, left + indent, LINE_Y.title, length);
    context.fillStyle = palette.routes[style];
    context.beginPath();
    context.arc(left + radius, LINE_Y.title - 0.5, rank ? radius : radius * 0.6, 0, 2 * Math.PI);
    context.fill();
    Object.assign(context, { textAlign: 'center', fillStyle: palette.background, font: `800 ${size - 2}px ${FONT}` });
    if (rank) context.fillText(String(rank), left + radius, LINE_Y.title, 1.6 * radius);
  }

  private writeFacts({ facts }: Caption, width: number, size: number): void {
    const { context } = this;
    Object.assign(context, { fillStyle: this.palette.text, font: `500 ${size}px ${FONT}` });
    const lines = facts.map((_, at) => facts.slice(0, at + 1).join(' · '));
    // Text that is squeezed a little is still easy to read.
    const fitting = lines.findLast((line) => context.measureText(line).width < width * 1.15);
    context.fillText(fitting ?? facts[0], width / 2, LINE_Y.facts, width);
  }
}
