import type { VNode } from 'preact';
import { CheckField } from '#renderer/widgets/fields.tsx';
import { useCount } from '#renderer/widgets/hooks';
import { Legend } from '#renderer/widgets/legend.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { ViewerCard } from '#renderer/widgets/side-card.tsx';
import { summaryOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { TraceChoice } from '../trace/trace-panel';
import type { SolverRace } from './solver-race';
import { type SolverLine, SolverTable } from './solver-table';

/** The solvers while they race. */
export function SolverRaceCard({ race }: { race: SolverRace }): VNode {
  const { director } = useShell();
  const [, refresh] = useCount();
  const { runners, onlyRunner, transport, hasPanes, showsCosts } = race;
  const step = transport.position.value;
  const lines = runners.map((runner): SolverLine => {
    const { row, shown, visited, steps } = runner;
    const finish = step >= steps ? { place: race.rankOf(runner) } : { result: undefined };
    return { ...row, ...finish, visited, chosen: shown };
  });
  const traceable = runners
    .filter(({ shown }) => shown)
    .map(({ row, inspector }) => ({ algorithm: row.solver, inspector }));
  const choose = (at: number, chosen: boolean): void => {
    race.setShown(runners[at], chosen);
    refresh();
  };
  const split = (isSplit: boolean): void => {
    race.setSplit(isSplit);
    refresh();
  };
  const walk = ({ solver }: SolverLine): unknown => {
    director.closeViewer();
    return race.walkRouteOf?.(solver);
  };
  return (
    <ViewerCard label={race.title} size={hasPanes ? 'narrow' : 'wide'}>
      {runners.length > 1 && <CheckField label={t('race.split')} value={race.isSplit} onChange={split} />}
      <SolverTable
        lines={lines}
        namesOnly={hasPanes}
        health={race.run.health}
        onChoose={choose}
        onWalk={race.walkRouteOf && walk}
      />
      <TraceChoice among={traceable} transport={transport} />
      {showsCosts && <CostsLegend />}
      {!showsCosts && <p class="muted">{onlyRunner ? summaryOf(onlyRunner.row.solver) : t('race.about')}</p>}
      {onlyRunner && <Legend algorithm={onlyRunner.row.solver} />}
    </ViewerCard>
  );
}

/** A cell of A*, in letters. */
function CostsLegend(): VNode {
  return (
    <p class="muted costs-legend">
      <span aria-hidden="true">
        g+h<b>f</b>
      </span>
      {t('cellNotes.costs')}
    </p>
  );
}
