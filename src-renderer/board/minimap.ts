import type { Box, Spot } from '#shared/grid/geometry';
import { type Cell, Hazard } from '#shared/grid/grid';
import { type Camera, FLOOR_RIM, type Pixel } from './camera';
import type { Art } from './paint/art';
import { createCanvas, FONT } from './paint/canvas';
import type { Palette } from './paint/palette';
import { type Painter, SMALLEST_LINED_SCALE } from './paint/region';
import type { Figure, Scene, Terrain } from './scene/scene';
import { floorAt } from './scene/shapes';
import { stairsOf } from './scene/stairs';

/** In CSS pixels. */
const PADDING = 9;
const FIGURE = 15;
/** In CSS pixels a cell: walls any closer together cannot be followed, and are left out. */
const SMALLEST_WALLED = 5;
/** In CSS pixels: a floor's number, the sign for stairs, and the room that the bars take above and below the map. */
const NUMBER = 16;
const STAIRS = 4;
const BARS = 160;

/** One floor on the map, with its corner in device pixels. */
interface Pane {
  readonly box: Box;
  readonly left: number;
  readonly top: number;
}

/**
 * The whole maze in small, with the part in view outlined. Shown only when the maze does not fit, or beside a floor
 * that is shown alone. Floors are stacked as in a house, the first at the bottom.
 */
export class Minimap {
  enabled = true;
  /** In CSS pixels: what a card takes on the right. A stack of floors would reach under it, and steps aside. */
  cardRoom = 0;
  private readonly context = createCanvas(1, 1);
  private readonly backdrop = createCanvas(1, 1);
  private readonly sheet = createCanvas(1, 1);
  private stale = true;
  private scale = 1;
  private panes: readonly Pane[] = [];

  constructor(
    host: HTMLElement,
    private readonly camera: Camera,
    public tools: { painter: Painter; chart: Painter; art: Art; palette: Palette },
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

  /** In CSS pixels: the longest side of a floor, which is smaller in a small window. */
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
    context.canvas.style.marginRight = `${this.panes.length > 1 ? this.cardRoom : 0}px`;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.drawImage(this.backdrop.canvas, 0, 0);
    for (const [floor, pane] of this.panes.entries()) if (floor === (loneFloor ?? floor)) this.outlineView(pane);
    for (const figure of figures) {
      const picture = this.tools.art.picture(figure.kind, Math.round(FIGURE * camera.view.ratio));
      const { x, y } = this.toMap(figure, this.panes[floorAt(scene.grid.geometry.floors, figure)]);
      context.drawImage(picture, x - (picture.width >> 1), y - (picture.width >> 1));
    }
  }

  private toMap({ x, y }: Spot, { box, left, top }: Pane): Pixel {
    const pixels = (cells: number, most: number): number => Math.round(Math.min(Math.max(cells, 0), most) * this.scale);
    return { x: left + pixels(x - box.x, box.width), y: top + pixels(y - box.y, box.height) };
  }

  /** On the nearest floor. */
  private spotAt(x: number, y: number): Spot {
    const { panes, scale } = this;
    const drawn = panes.map(({ box, left, top }) => ({ ...box, x: left / scale, y: top / scale }));
    const { box, left, top } = panes[floorAt(drawn, { x: x / scale, y: y / scale })];
    const cells = (pixels: number, most: number): number => Math.min(Math.max(pixels / scale, 0), most);
    return { x: box.x + cells(x - left, box.width), y: box.y + cells(y - top, box.height) };
  }

  private outlineView(pane: Pane): void {
    const { context, camera } = this;
    const { width, height, ratio } = camera.view;
    const near = this.toMap(camera.toSpot({ x: 0, y: 0 }), pane);
    const far = this.toMap(camera.toSpot({ x: width, y: height }), pane);
    if (far.x === near.x || far.y === near.y) return;
    const { text } = this.tools.palette;
    Object.assign(context, { strokeStyle: text, fillStyle: `${text}14`, lineWidth: ratio });
    // Round a whole floor it would be lost in the border.
    const rim = camera.showsWholeMaze ? Math.round(3 * ratio) : 0;
    const [left, top, across, down] = [near.x - rim, near.y - rim, far.x - near.x + 2 * rim, far.y - near.y + 2 * rim];
    context.fillRect(left, top, across, down);
    context.strokeRect(left + 0.5, top + 0.5, across, down);
  }

  /** In as many columns as let the floors be largest. Returns the map's size. */
  private layOut(floors: readonly Box[]): { width: number; height: number } {
    const { ratio, height: tallest } = this.camera.view;
    const [{ width, height }] = floors;
    const padding = Math.round(PADDING * ratio);
    const heading = floors.length > 1 ? Math.round(NUMBER * ratio) : 0;
    const fitIn = (columns: number): number => {
      const side = (this.side * ratio - padding) / columns - padding;
      const row = (tallest - BARS * ratio - padding) / Math.ceil(floors.length / columns) - padding - heading;
      return Math.max(0.01, Math.min(side / Math.max(width, height), heading ? row / height : side));
    };
    const columns = fitIn(2) > fitIn(1) ? 2 : 1;
    const fit = fitIn(columns);
    this.scale = fit >= SMALLEST_LINED_SCALE ? Math.floor(fit) : fit;
    const rows = Math.ceil(floors.length / columns);
    const [across, down] = [
      Math.ceil(width * this.scale) + padding,
      Math.ceil(height * this.scale) + padding + heading,
    ];
    this.panes = floors.map((box, floor) => ({
      box,
      left: padding + (floor % columns) * across,
      top: padding + heading + (rows - 1 - Math.floor(floor / columns)) * down,
    }));
    return { width: columns * across + padding, height: rows * down + padding };
  }

  private paintBackdrop(scene: Scene): void {
    const { grid, fog, marks, trail, routes, showsBlocks } = scene;
    // A puzzle is planned across its floors, so its map leaves out nothing that has a price.
    const prices = scene.isCloseUp
      ? {
          showsWeakWalls: scene.showsWeakWalls,
          visibleHazard: (cell: Cell) => scene.visibleHazard?.(cell) ?? Hazard.None,
        }
      : { showsWeakWalls: false };
    const { backdrop, sheet } = this;
    const { ratio } = this.camera.view;
    const size = this.layOut(grid.geometry.floors);
    const { scale, panes } = this;
    for (const { canvas } of [this.context, backdrop]) resize(canvas, size);
    this.context.canvas.style.width = `${size.width / ratio}px`;
    backdrop.clearRect(0, 0, size.width, size.height);
    const painter = this.tools[scale >= SMALLEST_WALLED * ratio ? 'painter' : 'chart'];
    // Wide enough for a border, and too narrow for the next floor.
    const rim = Math.ceil(Math.min(PADDING * ratio, panes.length > 1 ? FLOOR_RIM * scale : Number.POSITIVE_INFINITY));
    for (const { box, left, top } of panes) {
      const [width, height] = [box.width, box.height].map((cells) => Math.ceil(cells * scale) + 2 * rim);
      resize(sheet.canvas, { width, height });
      painter.paint(
        sheet,
        { grid, fog, marks, trail, routes, showsBlocks, ...prices },
        { left: Math.round(box.x * scale) - rim, top: Math.round(box.y * scale) - rim, width, height, scale, ratio },
      );
      backdrop.drawImage(sheet.canvas, left - rim, top - rim);
    }
    if (panes.length > 1) this.labelFloors({ grid, fog, showsWeakWalls: false });
    this.stale = false;
  }

  /** Their numbers, and a triangle that points up or down for stairs. */
  private labelFloors({ grid, fog }: Terrain): void {
    const { backdrop, panes } = this;
    const { ratio } = this.camera.view;
    const { text, hint, ink } = this.tools.palette;
    Object.assign(backdrop, { font: `650 ${12 * ratio}px ${FONT}`, fillStyle: text });
    for (const [floor, { left, top }] of panes.entries()) backdrop.fillText(String(floor + 1), left, top - 7 * ratio);
    const signs = new Path2D();
    const half = Math.min(STAIRS * ratio, Math.max(2 * ratio, 2 * this.scale));
    for (const stairs of stairsOf(grid)) {
      if (fog?.covers(stairs.cell)) continue;
      const { x, y } = this.toMap(stairs, panes[stairs.floor]);
      const rise = stairs.kind === 'stairsUp' ? half : -half;
      signs.addPath(new Path2D(`M${x} ${y - rise}l${half} ${2 * rise}h${-2 * half}z`));
    }
    Object.assign(backdrop, { fillStyle: hint, strokeStyle: ink, lineWidth: 2 * ratio, lineJoin: 'round' });
    backdrop.stroke(signs);
    backdrop.fill(signs);
  }
}

/** Setting a size clears a canvas and costs memory, even if it stays the same. */
function resize(canvas: HTMLCanvasElement, { width, height }: { width: number; height: number }): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
