import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { summaryOf, titleOf } from '../../../src-shared/text/format';
import { t } from '../../../src-shared/text/translate';
import { ROUTE_DASHES, routeColourToken } from '../../board/palette';
import type { SolverRoutes, SolverRow } from '../../play/solver-routes';
import { Button } from '../parts/button';
import { SideCard } from '../parts/side-card';

const SWATCH_CELL = 18;

export function SolverLegend({ solvers, health }: { solvers: SolverRoutes; health: number }): VNode {
  return (
    <SideCard label={t('command.solvers')} onClose={() => solvers.close()}>
      <h2>{t('command.solvers')}</h2>
      {solvers.rows.value.map((row) => (
        <label key={row.solver.id} class="legend-row" title={summaryOf(row.solver)}>
          <input
            type="checkbox"
            checked={row.visible}
            onChange={() => solvers.change(row.solver, { visible: !row.visible })}
          />
          <span>
            <strong>{titleOf(row.solver)}</strong>
            <Findings found={row.found} health={health} />
          </span>
          <Swatch style={row.style} />
        </label>
      ))}
      <div class="stack">
        <Button icon={RotateCcw} label={t('solvers.again')} kind="outlined" onClick={() => solvers.solve()} />
      </div>
    </SideCard>
  );
}

function Findings({ found, health }: { found: SolverRow['found']; health: number }): VNode {
  if (!found) return <small>{t(found === null ? 'solvers.noRoute' : 'solvers.working')}</small>;
  return (
    <small>
      {t('steps', { count: found.moves.length })}{' '}
      {found.damage > 0 && (
        <span class="damage">
          −{found.damage} {found.damage >= health && t('solvers.deadly')}
        </span>
      )}
    </small>
  );
}

export function Swatch({ style }: { style: number }): VNode {
  const dashes = ROUTE_DASHES[style % ROUTE_DASHES.length].map((share) => share * SWATCH_CELL);
  return (
    <svg class="swatch" viewBox="0 0 44 8" aria-hidden="true">
      <path d="M3 4h38" stroke={`var(${routeColourToken(style)})`} stroke-dasharray={dashes.join(' ') || undefined} />
    </svg>
  );
}
