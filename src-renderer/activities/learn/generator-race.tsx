import type { VNode } from 'preact';
import type { Board } from '#renderer/board/board';
import type { Guides, Pane } from '#renderer/board/scene/scene';
import { Viewer } from '#renderer/shell/viewer';
import { ViewerCard } from '#renderer/widgets/side-card.tsx';
import { countDirections, type Grid } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { litBoxesOf, type Runner } from '../solver-race/runner';
import { TraceChoice } from '../trace/trace-panel';
import { floorCellsOf } from './lesson-mazes';

/** Steps a millisecond. It is not fitted to the slowest, since Wilson's can take ten times as long as the others. */
const PACE = 0.035;

/** Generators side by side on one clock, each making a maze of the same size. */
export class GeneratorRace extends Viewer {
  readonly title = t('learn.race.generators');
  readonly length: number;
  readonly pace = PACE;

  constructor(
    board: Board,
    readonly runners: readonly Runner[],
  ) {
    super(board);
    this.length = Math.max(...runners.map(({ steps }) => steps));
  }

  get grid(): Grid {
    return this.runners[0].playback.grid;
  }

  start(): void {
    const { grid, runners } = this;
    const guides = (): Guides => ({ lit: litBoxesOf(runners) });
    this.board.show({ grid, panes: runners.map(paneOf), figures: () => [], guides });
  }

  seek(step: number): void {
    this.runners.forEach((runner, pane) => {
      const changed = runner.seek(step, () => {});
      if (!changed.isEmpty) this.board.repaint(changed, pane);
    });
  }

  neighbourOf(step: number, way: 1 | -1): number {
    return Math.round(step) + way;
  }
}

function paneOf(runner: Runner): Pane {
  const { playback, row } = runner;
  const { grid, marks, notes } = playback;
  const deadEnds = (): number =>
    floorCellsOf(grid as SquareGrid).filter((cell) => countDirections(grid.passages(cell)) === 1).length;
  return {
    grid,
    marks,
    notes,
    figures: () => (runner.figure ? [runner.figure] : []),
    caption: () => ({
      title: titleOf(row.solver),
      style: row.style,
      facts: runner.finished
        ? [t('learn.race.deadEnds', { number: deadEnds() }), t('learn.race.steps', { number: runner.steps })]
        : [t('learn.race.steps', { number: playback.frame })],
    }),
  };
}

export function GeneratorRaceCard({ race }: { race: GeneratorRace }): VNode {
  const among = race.runners.map(({ row, inspector }) => ({ algorithm: row.solver, inspector }));
  return (
    <ViewerCard label={race.title}>
      <TraceChoice among={among} transport={race.transport} />
      <p class="muted">{t('learn.race.about')}</p>
    </ViewerCard>
  );
}
