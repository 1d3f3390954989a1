import type { SceneExtras } from '#renderer/board/run-scene';
import { type Figure, figureIn } from '#renderer/board/scene/scene';
import type { Services } from '#renderer/shell/services';
import type { Step } from '#shared/game/step';
import type { Cell } from '#shared/grid/grid';
import { HuntChase } from '#shared/hunt/hunt-chase';
import { BOUNTY, type HuntRun } from '#shared/hunt/hunt-run';
import { t } from '#shared/text/translate';
import { FloorScene } from '../expedition/floor-scene';

const SIGNS = { asleep: 'asleep', drugged: 'asleep', woken: 'woken', hunting: undefined, drawn: undefined } as const;

/** A floor of a hunt on the board: what each hunter is doing, the cells that sleepers watch, and what is laid out. */
export class HuntScene extends FloorScene {
  declare run: HuntRun;
  private latest: Step | undefined;

  constructor(
    run: HuntRun,
    private readonly page: Services,
    extras?: SceneExtras,
  ) {
    super(run, page, extras);
  }

  override figures(): readonly Figure[] {
    const { run, motion } = this;
    const { grid } = run.maze;
    // A snare is shown until the hunter that it catches has arrived.
    const { snares, decoy } = HuntChase.of(
      motion.isMoving && this.latest?.after === run.position ? this.latest.before : run.position,
    );
    const watched = run.status === 'playing' ? run.watched : [];
    const isFilled = (cell: Cell): boolean =>
      run.showsCracks(cell) || run.showsMonster(cell) || run.pickupAt(cell) !== undefined || run.maze.isExit(cell);
    const signs = run.hunters.flatMap(({ cell, index, mood, moves }) => {
      const kind = SIGNS[mood];
      const hasArrived = motion.position.pieceCells.hunter?.[index] === cell;
      return kind && hasArrived ? { ...figureIn(grid, kind)(cell), style: mood === 'drugged' ? moves : 0 } : [];
    });
    return [
      ...watched.map((cell) => ({ ...figureIn(grid, 'watched')(cell), style: Number(isFilled(cell)) })),
      ...snares.map(figureIn(grid, 'snare')),
      ...(decoy ? [figureIn(grid, 'decoy')(decoy)] : []),
      ...super.figures(),
      ...signs,
    ];
  }

  override showStep(step: Step): void {
    super.showStep(step);
    this.latest = step;
    const caught = step.events.filter(({ deed }) => deed === 'lure').length;
    const at = this.grid.geometry.centre(step.after.cell);
    if (caught > 0) this.page.board.float(t('hunt.bounty', { gems: BOUNTY * caught }), at, 'gain');
  }
}
