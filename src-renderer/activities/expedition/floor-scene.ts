import type { FloorRun } from '../../../src-shared/expedition/floor-run';
import type { Cell, Hazard } from '../../../src-shared/grid/grid';
import { type Overlays, RunScene } from '../../board/run-scene';
import type { LinkLayer } from '../../board/scene/link-layer';
import type { Guides } from '../../board/scene/scene';
import type { Services } from '../../shell/services';

/** Moves before the torch goes out, in which its light sinks. */
const GUTTERING = 15;

/** A floor on the board: torchlight, cracks, and the rumour of its key. Once it is left behind, it lies open. */
export class FloorScene extends RunScene {
  declare run: FloorRun;

  constructor(run: FloorRun, services: Services, overlays: Overlays = {}) {
    const lightRadius = (): number => {
      const [lit, dark] = [run.laws.sightInLight.around, run.laws.sightInDark.around];
      return 0.5 + dark + (lit - dark) * Math.min(1, run.torch / GUTTERING);
    };
    super(run, services, { ...overlays, place: run.floor.place, lightRadius });
  }

  override get trail(): LinkLayer | undefined {
    return this.fog ? super.trail : this.avatar.trail;
  }

  override visibleHazard(cell: Cell): Hazard {
    const isUntouched = !this.fog && !this.run.position.spent.includes(cell);
    return isUntouched ? this.grid.hazardAt(cell) : super.visibleHazard(cell);
  }

  showsCracks(cell: Cell): boolean {
    return this.run.showsCracks(cell);
  }

  override guides(): Guides {
    return { ...super.guides(), rumour: this.run.rumour };
  }
}
