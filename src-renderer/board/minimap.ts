import type { Spot } from '../../src-shared/grid/geometry';
import type { Camera } from './camera';
import type { Art } from './paint/art';
import { createCanvas } from './paint/canvas';
import type { Palette } from './paint/palette';
import { type Painter, SMALLEST_LINED_SCALE } from './paint/region';
import type { Figure, Scene } from './scene/scene';

/** In CSS pixels. */
const PADDING = 9;
const FIGURE = 15;
/** In CSS pixels a cell: walls any closer together cannot be followed, and are left out. */
const SMALLEST_WALLED = 5;

/** The whole maze in small, with the part in view outlined. Shown only when the maze does not fit. */
export class Minimap {
  enabled = true;
  private readonly context = createCanvas(1, 1);
  private readonly backdrop = createCanvas(1, 1);
  private stale = true;
  private scale = 1;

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
      const cells = (offset: number): number => ((offset - PADDING) * camera.view.ratio) / this.scale;
      lookAt({ x: cells(event.offsetX), y: cells(event.offsetY) });
    };
    canvas.addEventListener('pointerdown', onPointer);
    canvas.addEventListener('pointermove', onPointer);
  }

  /** In CSS pixels: the longest side, which is smaller in a small window. */
  get side(): number {
    const { width, height, ratio } = this.camera.view;
    return Math.round(Math.min(190, (0.22 * Math.min(width, height)) / ratio));
  }

  invalidate(): void {
    this.stale = true;
  }

  update(scene: Scene, figures: readonly Figure[]): void {
    const { context, camera } = this;
    context.canvas.hidden = !this.enabled || camera.showsWholeMaze;
    if (context.canvas.hidden) return;
    if (this.stale) this.paintBackdrop(scene);
    const { width, height, ratio } = camera.view;
    const toMap = (cells: number): number => Math.round(PADDING * ratio + cells * this.scale);
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.drawImage(this.backdrop.canvas, 0, 0);

    const near = camera.toSpot({ x: 0, y: 0 });
    const far = camera.toSpot({ x: width, y: height });
    const [left, top] = [toMap(Math.max(near.x, 0)), toMap(Math.max(near.y, 0))];
    const [right, bottom] = [
      toMap(Math.min(far.x, scene.grid.geometry.width)),
      toMap(Math.min(far.y, scene.grid.geometry.height)),
    ];
    const { text } = this.tools.palette;
    Object.assign(context, { strokeStyle: text, fillStyle: `${text}14`, lineWidth: ratio });
    context.fillRect(left, top, right - left, bottom - top);
    context.strokeRect(left + 0.5, top + 0.5, right - left, bottom - top);

    for (const figure of figures) {
      const picture = this.tools.art.picture(figure.kind, Math.round(FIGURE * ratio));
      context.drawImage(picture, toMap(figure.x) - (picture.width >> 1), toMap(figure.y) - (picture.width >> 1));
    }
  }

  private paintBackdrop({ grid, fog, marks, trail, routes, showsBlocks }: Scene): void {
    const { ratio } = this.camera.view;
    const padding = Math.round(PADDING * ratio);
    const fit = ((this.side - 2 * PADDING) * ratio) / Math.max(grid.geometry.width, grid.geometry.height);
    const isWalled = fit >= SMALLEST_WALLED * ratio;
    const scale = fit >= SMALLEST_LINED_SCALE ? Math.floor(fit) : fit;
    const width = Math.ceil(grid.geometry.width * scale) + 2 * padding;
    const height = Math.ceil(grid.geometry.height * scale) + 2 * padding;
    for (const { canvas } of [this.context, this.backdrop]) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }
    this.context.canvas.style.width = `${width / ratio}px`;
    const region = { left: -padding, top: -padding, width, height, scale, ratio };
    this.tools[isWalled ? 'painter' : 'chart'].paint(
      this.backdrop,
      { grid, fog, marks, trail, routes, showsBlocks, showsWeakWalls: false },
      region,
    );
    this.scale = scale;
    this.stale = false;
  }
}
