import type { SceneExtras } from '#renderer/board/run-scene';
import { type Figure, figureIn } from '#renderer/board/scene/scene';
import type { Services } from '#renderer/shell/services';
import type { Step } from '#shared/game/step';
import { BOUNTY, type HuntRun } from '#shared/hunt/hunt-run';
import { FloorScene } from '../expedition/floor-scene';

const SIGNS = { asleep: 'asleep', drugged: 'asleep', woken: 'woken', hunting: undefined, drawn: undefined } as const;

/** A floor of a hunt on the board: what each hunter is doing, the cells that sleepers watch, and what is laid out. */
export class HuntScene extends FloorScene {
  declare run: HuntRun;

  constructor(
    run: HuntRun,
    private readonly page: Services,
    extras?: SceneExtras,
  ) {
    super(run, page, extras);
  }

  override figures(): readonly Figure[] {
    const { run } = this;
    const { grid } = run.maze;
    const { snares, decoy } = run.pack;
    const figures = super.figures();
    const watched = run.status === 'playing' ? run.watched : [];
    const signs = run.hunters.flatMap(({ cell, mood, moves }) => {
      const kind = SIGNS[mood];
      return kind ? { ...figureIn(grid, kind)(cell), style: mood === 'drugged' ? moves : 0 } : [];
    });
    return [
      ...watched.map(figureIn(grid, 'watched')),
      ...snares.map(figureIn(grid, 'snare')),
      ...(decoy ? [figureIn(grid, 'decoy')(decoy)] : []),
      ...figures,
      ...signs,
    ];
  }

  override showStep(step: Step): void {
    super.showStep(step);
    for (const { deed, cell } of step.events)
      if (deed === 'lure') this.page.board.float(`+${BOUNTY} ◆`, this.grid.geometry.centre(cell), 'gain');
  }
}
