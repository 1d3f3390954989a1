import { RunScene, type SceneExtras } from '#renderer/board/run-scene';
import type { PathLines } from '#renderer/board/scene/path-lines';
import type { Figure, Guides } from '#renderer/board/scene/scene';
import type { Services } from '#renderer/shell/services';
import type { FloorRun } from '#shared/expedition/floor-run';
import { areaAround } from '#shared/grid/area';
import type { Spot } from '#shared/grid/geometry';
import type { Cell, Hazard } from '#shared/grid/grid';

const DOTS_PER_CELL = 2.2;

/** A floor on the board: torchlight, cracks, and the rumour of its key. A finished floor is shown without fog. */
export class FloorScene extends RunScene {
  declare run: FloorRun;
  readonly readableCell = 36;

  constructor(run: FloorRun, services: Services, extras: SceneExtras = {}) {
    const lightRadius = (): number => {
      const [lit, dark] = [run.laws.sightInLight.around, run.laws.sightInDark.around];
      return 0.5 + dark + (lit - dark) * run.glow;
    };
    // Not a copy, since a play adds to its extras later.
    super(run, services, Object.assign(extras, { place: run.floor.place, lightRadius }));
  }

  override get trail(): PathLines | undefined {
    return this.fog ? super.trail : this.avatar.trail;
  }

  override visibleHazard(cell: Cell): Hazard {
    const isUntouched = !this.fog && !this.run.position.spent.includes(cell);
    return isUntouched ? this.grid.hazardAt(cell) : super.visibleHazard(cell);
  }

  showsCracks(cell: Cell): boolean {
    return this.run.showsCracks(cell);
  }

  /** A question mark stands on the middle of the rumour or, once that has been seen, on the nearest fog. */
  override figures(): readonly Figure[] {
    const { rumour, sight, maze } = this.run;
    if (!rumour) return super.figures();
    const { geometry } = maze.grid;
    const gap = ({ x, y }: Spot): number => Math.hypot(x - rumour.x, y - rumour.y);
    const covered = [...geometry.cellsIn(areaAround(rumour, rumour.radius))].filter((cell) => sight?.covers(cell));
    const nearest = covered.map((cell) => geometry.centre(cell)).reduce((a, b) => (gap(a) <= gap(b) ? a : b));
    return [{ kind: 'rumour', ...nearest }, ...super.figures()];
  }

  override guides(): Guides {
    const { rumour, maze } = this.run;
    if (!rumour) return super.guides();
    const count = Math.round(2 * Math.PI * rumour.radius * DOTS_PER_CELL);
    const ring = Array.from({ length: count }, (_, dot) => {
      const angle = (2 * Math.PI * dot) / count;
      return { x: rumour.x + rumour.radius * Math.cos(angle), y: rumour.y + rumour.radius * Math.sin(angle) };
    });
    return { ...super.guides(), rumour: ring.filter((dot) => maze.grid.geometry.cellAt(dot) !== undefined) };
  }
}
