import type { Box, Spot } from '#shared/grid/geometry';
import { kindNamed } from '#shared/pieces/pieces';
import { clamp } from '#shared/util/numbers';
import { type Camera, FLOOR_MARGIN } from './camera';
import type { Art } from './paint/art';
import { createCanvas, FONT, resizeCanvas } from './paint/canvas';
import type { Palette } from './paint/palette';
import { type Painter, type ScreenPoint, snapScale } from './paint/region';
import type { FigurePose } from './scene/piece-figures';
import type { Figure, Scene } from './scene/scene';
import { floorAt, stairsOf } from './scene/shapes';

/** In CSS pixels. */
const PADDING = 9;
const FIGURE_SIZE = 15;
/** With fewer CSS pixels per cell than this, walls are too dense to read and are left out. */
const MIN_WALL_SCALE = 5;
/** In CSS pixels. `BARS_HEIGHT` is the space that the top and bottom bars take together. */
const HEADING_HEIGHT = 16;
const STAIRS_SIZE = 4;
const BARS_HEIGHT = 160;

/** One floor on the map, with its corner in device pixels. */
interface MapFloor {
  readonly box: Box;
  readonly left: number;
  readonly top: number;
}

/**
 * A small map of the whole maze, with the visible part outlined. It is shown only when some of the maze is out of view.
 * Floors are stacked with the first at the bottom.
 */
export class Minimap {
  enabled = true;
  /** The width of the card on the right, in CSS pixels. A map of several floors moves aside for it. */
  cardWidth = 0;
  private readonly context = createCanvas(1, 1);
  private readonly backdrop = createCanvas(1, 1);
  private readonly scratch = createCanvas(1, 1);
  private stale = true;
  private scale = 1;
  private floors: readonly MapFloor[] = [];

  constructor(
    host: HTMLElement,
    private readonly camera: Camera,
    public tools: { painter: Painter; minimapPainter: Painter; art: Art; palette: Palette },
    lookAt: (spot: Spot) => void,
  ) {
    const { canvas } = this.context;
    canvas.className = 'minimap';
    canvas.hidden = true;
    host.append(canvas);
    const onPointer = (event: PointerEvent): void => {
      if (event.buttons !== 1) return;
      canvas.setPointerCapture(event.pointerId);
      lookAt(this.spotAt(event.offsetX * camera.view.ratio, event.offsetY * camera.view.ratio));
    };
    canvas.addEventListener('pointerdown', onPointer);
    canvas.addEventListener('pointermove', onPointer);
  }

  /** The longest side of a floor, in CSS pixels. */
  get side(): number {
    const { width, height, ratio } = this.camera.view;
    return Math.round(Math.min(190, (0.22 * Math.min(width, height)) / ratio));
  }

  invalidate(): void {
    this.stale = true;
  }

  update(scene: Scene, figures: readonly Figure[]): void {
    const { context, camera } = this;
    const { loneFloor } = camera;
    context.canvas.hidden = !this.enabled || Boolean(scene.panes) || (camera.showsWholeMaze && loneFloor === undefined);
    if (context.canvas.hidden) return;
    if (this.stale) this.paintBackdrop(scene);
    context.canvas.style.marginRight = `${this.floors.length > 1 ? this.cardWidth : 0}px`;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.drawImage(this.backdrop.canvas, 0, 0);
    for (const [floor, mapFloor] of this.floors.entries())
      if (floor === (loneFloor ?? floor)) this.outlineView(mapFloor);
    for (const figure of figures) {
      if (figure.kind === 'rubble') continue;
      const { facing, style } = kindNamed(figure.kind) ? figure : ({} as FigurePose);
      const picture = this.tools.art.picture(figure.kind, Math.round(FIGURE_SIZE * camera.view.ratio), facing, style);
      const { x, y } = this.toMap(figure, this.floors[floorAt(scene.grid.geometry.floors, figure)]);
      context.drawImage(picture, x - (picture.width >> 1), y - (picture.width >> 1));
    }
  }

  private toMap({ x, y }: Spot, { box, left, top }: MapFloor): ScreenPoint {
    const pixels = (cells: number, max: number): number => Math.round(clamp(cells, 0, max) * this.scale);
    return { x: left + pixels(x - box.x, box.width), y: top + pixels(y - box.y, box.height) };
  }

  /** Returns a spot on the nearest floor. */
  private spotAt(x: number, y: number): Spot {
    const { floors, scale } = this;
    const drawn = floors.map(({ box, left, top }) => ({ ...box, x: left / scale, y: top / scale }));
    const { box, left, top } = floors[floorAt(drawn, { x: x / scale, y: y / scale })];
    return { x: box.x + clamp((x - left) / scale, 0, box.width), y: box.y + clamp((y - top) / scale, 0, box.height) };
  }

  private outlineView(mapFloor: MapFloor): void {
    const { context, camera } = this;
    const { width, height, ratio } = camera.view;
    const near = this.toMap(camera.toSpot({ x: 0, y: 0 }), mapFloor);
    const far = this.toMap(camera.toSpot({ x: width, y: height }), mapFloor);
    if (far.x === near.x || far.y === near.y) return;
    const { text } = this.tools.palette;
    Object.assign(context, { strokeStyle: text, fillStyle: `${text}14`, lineWidth: ratio });
    // Around a whole floor, the outline needs a margin to stand out from the border.
    const margin = camera.showsWholeMaze ? Math.round(3 * ratio) : 0;
    const [left, top, across, down] = [
      near.x - margin,
      near.y - margin,
      far.x - near.x + 2 * margin,
      far.y - near.y + 2 * margin,
    ];
    context.fillRect(left, top, across, down);
    context.strokeRect(left + 0.5, top + 0.5, across, down);
  }

  /** Arranges the floors in one or two columns, whichever makes them larger. Returns the map's size. */
  private layOut(floors: readonly Box[]): { width: number; height: number } {
    const { ratio, height: tallest } = this.camera.view;
    const [{ width, height }] = floors;
    const padding = Math.round(PADDING * ratio);
    const heading = floors.length > 1 ? Math.round(HEADING_HEIGHT * ratio) : 0;
    const fitIn = (columns: number): number => {
      const side = (this.side * ratio - padding) / columns - padding;
      const row = (tallest - BARS_HEIGHT * ratio - padding) / Math.ceil(floors.length / columns) - padding - heading;
      return Math.max(0.01, Math.min(side / Math.max(width, height), heading ? row / height : side));
    };
    const columns = fitIn(2) > fitIn(1) ? 2 : 1;
    this.scale = snapScale(fitIn(columns));
    const rows = Math.ceil(floors.length / columns);
    const [across, down] = [
      Math.ceil(width * this.scale) + padding,
      Math.ceil(height * this.scale) + padding + heading,
    ];
    this.floors = floors.map((box, floor) => ({
      box,
      left: padding + (floor % columns) * across,
      top: padding + heading + (rows - 1 - Math.floor(floor / columns)) * down,
    }));
    return { width: columns * across + padding, height: rows * down + padding };
  }

  private paintBackdrop(scene: Scene): void {
    const { grid, fog, marks, trail, routes, showsBlocks, isCloseUp } = scene;
    // The player plans a puzzle across its floors, so its map shows everything that costs health.
    const obstacles = isCloseUp && {
      showsWeakWalls: scene.showsWeakWalls,
      visibleHazard: scene.visibleHazard?.bind(scene),
    };
    const { backdrop, scratch } = this;
    const { ratio } = this.camera.view;
    const size = this.layOut(grid.geometry.floors);
    const { scale, floors } = this;
    for (const { canvas } of [this.context, backdrop]) resizeCanvas(canvas, size);
    this.context.canvas.style.width = `${size.width / ratio}px`;
    backdrop.clearRect(0, 0, size.width, size.height);
    const painter = this.tools[scale >= MIN_WALL_SCALE * ratio ? 'painter' : 'minimapPainter'];
    // The margin must include the border but not the next floor.
    const margin = Math.ceil(
      Math.min(PADDING * ratio, floors.length > 1 ? FLOOR_MARGIN * scale : Number.POSITIVE_INFINITY),
    );
    for (const { box, left, top } of floors) {
      const [width, height] = [box.width, box.height].map((cells) => Math.ceil(cells * scale) + 2 * margin);
      resizeCanvas(scratch.canvas, { width, height });
      painter.paint(
        scratch,
        { grid, fog, marks, trail, routes, showsBlocks, ...obstacles },
        {
          left: Math.round(box.x * scale) - margin,
          top: Math.round(box.y * scale) - margin,
          width,
          height,
          scale,
          ratio,
        },
      );
      backdrop.drawImage(scratch.canvas, left - margin, top - margin);
    }
    if (floors.length > 1) this.labelFloors(scene);
    this.stale = false;
  }

  /** Draws each floor's number, and marks stairs with a triangle that points up or down. */
  private labelFloors({ grid, fog }: Scene): void {
    const { backdrop, floors } = this;
    const { ratio } = this.camera.view;
    const { text, hint, ink } = this.tools.palette;
    Object.assign(backdrop, { font: `650 ${12 * ratio}px ${FONT}`, fillStyle: text });
    for (const [floor, { left, top }] of floors.entries()) backdrop.fillText(String(floor + 1), left, top - 7 * ratio);
    const signs = new Path2D();
    const half = clamp(2 * this.scale, 2 * ratio, STAIRS_SIZE * ratio);
    for (const stairs of stairsOf(grid)) {
      if (fog?.covers(stairs.cell)) continue;
      const { x, y } = this.toMap(stairs, floors[stairs.floor]);
      const rise = stairs.kind === 'stairsUp' ? half : -half;
      signs.addPath(new Path2D(`M${x} ${y - rise}l${half} ${2 * rise}h${-2 * half}z`));
    }
    Object.assign(backdrop, { fillStyle: hint, strokeStyle: ink, lineWidth: 2 * ratio, lineJoin: 'round' });
    backdrop.stroke(signs);
    backdrop.fill(signs);
  }
}
