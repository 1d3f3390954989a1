import { Container, Sprite } from 'pixi.js';
import type { Cell } from '#shared/grid/grid';
import type { Viewpoint } from './camera';
import type { Art } from './paint/art';
import { MIN_NOTE_SCALE } from './paint/note-painter';
import type { ScreenPoint } from './paint/region';
import { textureOf } from './pixi';
import type { FigurePose } from './scene/piece-figures';
import type { Figure, Terrain } from './scene/scene';
import { figureSize } from './scene/shapes';

/** In CSS pixels: zoomed further out than this, figures keep their size. */
const SMALLEST_FIGURE = 20;
/** A bridge is drawn once more over whoever is under it, who shows through. */
const DECK_ALPHA = 0.62;
/** In cells: where a figure stands, and how large it is, in a cell that shows numbers. */
const ASIDE = { x: -0.38, y: 0.34, size: 0.5 } as const;
/** A cell of this many CSS pixels has room for it beside the total, clear of the walls. */
const INSIDE = { fromScale: 44, x: -0.21, y: 0.19, size: 0.28 } as const;

class FigureSprite extends Sprite {
  private picture: HTMLCanvasElement | undefined;

  showPicture(picture: HTMLCanvasElement): void {
    if (picture === this.picture) return;
    const old = this.picture && this.texture;
    this.picture = picture;
    this.texture = textureOf(picture);
    old?.destroy(true);
  }
}

/** Player, start, exits and the like: one reused sprite for each that is in view. */
export class FigureLayer {
  readonly container = new Container<FigureSprite>();

  constructor(
    private readonly art: Art,
    private readonly smallest = SMALLEST_FIGURE,
  ) {}

  update(figures: readonly Figure[], camera: Viewpoint, terrain: Terrain): void {
    const { grid, notes } = terrain;
    const share = figureSize(grid);
    const { children } = this.container;
    const { width, height, ratio } = camera.view;
    const sizeAt = (scale: number): number => Math.max(scale * share, this.smallest * ratio);
    const size = Math.round(sizeAt(camera.targetScale));
    const reach = 3 * size;
    let used = 0;
    const show = ({ x, y }: ScreenPoint, picture: HTMLCanvasElement, alpha: number, pose: FigurePose = {}): void => {
      const sprite = children[used++] ?? this.container.addChild(new FigureSprite({ anchor: 0.5 }));
      sprite.showPicture(picture);
      sprite.alpha = alpha;
      sprite.scale.set((pose.size ?? 1) * (camera.scale === camera.targetScale ? 1 : sizeAt(camera.scale) / size));
      sprite.rotation = pose.angle ?? 0;
      // Its corner lies on a whole pixel, which keeps it sharp.
      const half = sprite.width / 2;
      sprite.position.set(Math.round(x - half) + half, Math.round(y - half) + half);
    };
    // A figure that is larger than its cell would not fit under a bridge, and only fades.
    const fitsUnder = camera.scale >= this.smallest * ratio;
    const showsNumbers = notes?.kind === 'costs' && camera.targetScale >= MIN_NOTE_SCALE.total * ratio;
    for (const figure of figures) {
      const { kind, facing, style, under, alpha = 1 } = figure;
      const { x, y } = camera.toPixel(figure);
      if (x < -reach || y < -reach || x > width + reach || y > height + reach || !camera.shows(figure)) continue;
      if (showsNumbers && notes.byCell[grid.geometry.cellAt(figure) ?? 0]) {
        const shift = camera.targetScale >= INSIDE.fromScale * ratio ? INSIDE : ASIDE;
        const aside = camera.toPixel({ x: figure.x + shift.x, y: figure.y + shift.y });
        if (kind === 'runner') show({ x, y }, this.art.picture('ring', Math.round(camera.targetScale)), 1);
        else show(aside, this.art.picture(kind, Math.round(size * shift.size), facing, style), 1);
        continue;
      }
      show({ x, y }, this.art.picture(kind, size, facing, style), under && !fitsUnder ? DECK_ALPHA : alpha, figure);
      if (!under || !fitsUnder) continue;
      const way = under.runsEastWest ? { x: 1, y: 0 } : { x: 0, y: 1 };
      show(camera.toPixel(under), this.art.picture('deck', size, way), DECK_ALPHA);
    }
    for (const cell of crackedCellsUnder(figures, terrain)) {
      show(camera.toPixel(grid.geometry.centre(cell)), this.art.picture('cracksBadge', size), 1);
    }
    children.forEach((sprite, at) => {
      sprite.visible = at < used;
    });
  }
}

/** Cracks are a clue, so a figure that stands on them must not hide them. */
function crackedCellsUnder(figures: readonly Figure[], terrain: Terrain): Set<Cell> {
  if (!terrain.showsCracks) return new Set();
  const covering = figures.filter(({ kind }) => kind !== 'watched' && kind !== 'covered');
  const cells = covering.flatMap((figure) => terrain.grid.geometry.cellAt(figure) ?? []);
  return new Set(cells.filter((cell) => terrain.showsCracks?.(cell)));
}
