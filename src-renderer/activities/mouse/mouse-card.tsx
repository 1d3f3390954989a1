import type { VNode } from 'preact';
import { ViewerCard } from '#renderer/widgets/side-card.tsx';
import { MEASURES, NO_FIGURE } from '#shared/mouse/scorecard';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { TracePanel } from '../trace/trace-panel';
import type { MouseViewer } from './mouse-viewer';

/** The protocol's statistics at the shown moment, and the choice of a rival. */
export function MouseCard({ viewer }: { viewer: MouseViewer }): VNode {
  const { recorded, title, transport } = viewer;
  const position = transport.position.value;
  const { statistics, crashes } = recorded.frameAt(position);
  return (
    <ViewerCard label={title}>
      <p data-testid="mouse-progress">{progress(recorded.arrivedAfter, position)}</p>
      <table class="table mouse-figures" data-testid="mouse-figures">
        <thead>
          <tr>
            <td />
            <th>{t('mouse.total')}</th>
            <th>{t('mouse.bestRun')}</th>
          </tr>
        </thead>
        <tbody>
          {MEASURES.map((measure) => (
            <Row
              key={measure}
              name={t(`mouse.measure.${measure}`)}
              total={statistics[`total-${measure}`]}
              best={statistics[`best-run-${measure}`]}
            />
          ))}
          <Row name={t('mouse.crashes')} total={crashes} />
          <Row name={t('mouse.score')} total={statistics.score} />
        </tbody>
      </table>
      <RivalChoice viewer={viewer} />
    </ViewerCard>
  );
}

function Row({ name, total, best }: { name: string; total: number; best?: number }): VNode {
  const figure = (value: number): string => (value === NO_FIGURE ? '–' : t('mouse.figure', { value }));
  return (
    <tr>
      <td>{name}</td>
      <td>{figure(total)}</td>
      <td>{best !== undefined && figure(best)}</td>
    </tr>
  );
}

function RivalChoice({ viewer }: { viewer: MouseViewer }): VNode {
  const { solvers } = viewer.services.catalogue;
  const runner = viewer.rival.runner.value;
  const position = viewer.transport.position.value;
  const result = runner?.row.result;
  const lost = runner?.finished && !result?.found;
  return (
    <>
      <label class="mouse-rival">
        {t('mouse.race')}
        <select
          value={viewer.rival.solver.value?.id ?? ''}
          onChange={({ currentTarget }) => viewer.race(solvers.find(({ id }) => id === currentTarget.value))}
        >
          <option value="">{t('mouse.nobody')}</option>
          {solvers.map((solver) => (
            <option key={solver.id} value={solver.id}>
              {titleOf(solver)}
            </option>
          ))}
        </select>
      </label>
      {runner && (
        <p data-testid="rival-progress">
          {lost ? t(result?.gaveUp ? 'solvers.gaveUp' : 'solvers.noRoute') : progress(runner.steps, position)}
        </p>
      )}
      <p class="muted">{t('mouse.raceAbout')}</p>
      {runner?.inspector && <TracePanel inspector={runner.inspector} transport={viewer.transport} />}
    </>
  );
}

function progress(arrival: number | undefined, position: number): string {
  return arrival !== undefined && position >= arrival ? t('mouse.arrivedAt', { step: arrival }) : t('mouse.searching');
}
