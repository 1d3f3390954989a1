import { Footprints } from 'lucide-preact';
import type { VNode } from 'preact';
import { dashesOf } from '#renderer/board/paint/palette';
import { Button } from '#renderer/widgets/button.tsx';
import { formatCount, summaryOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import type { SolverRow } from './runner';

const SWATCH_CELL = 14;

/** A row as it is shown now. In a race, its result is hidden until the solver has finished. */
export interface SolverLine extends SolverRow {
  readonly visited?: number;
  readonly place?: number;
}

interface SolverTableProps {
  readonly lines: readonly SolverLine[];
  readonly health: number;
  /** Set where the board shows the figures. */
  readonly namesOnly?: boolean;
  readonly onChoose: (at: number, chosen: boolean) => unknown;
  readonly onWalk?: (line: SolverLine) => unknown;
}

export function SolverTable({ lines, health, namesOnly, onChoose, onWalk }: SolverTableProps): VNode {
  return (
    <table class={`table solvers ${namesOnly ? 'names-only' : ''}`}>
      <thead>
        <tr>
          <th>{t('solvers.solver')}</th>
          <th title={t('solvers.visitedMeaning')}>{t('solvers.visited')}</th>
          <th>{t('solvers.route')}</th>
          <th>{t('solvers.damage')}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {lines.map((line, at) => (
          <tr key={line.solver.id} data-solver={line.solver.id}>
            <td>
              <label title={summaryOf(line.solver)}>
                <input type="checkbox" checked={line.chosen} onChange={() => onChoose(at, !line.chosen)} />
                <Swatch style={line.style} />
                {line.place && (
                  <b class="place" title={t('solvers.place', { place: line.place })}>
                    {line.place}
                  </b>
                )}
                <span>{titleOf(line.solver)}</span>
              </label>
            </td>
            <td>{line.visited !== undefined && formatCount(line.visited)}</td>
            <Findings line={line} health={health} onWalk={onWalk} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Findings({ line, health, onWalk }: { line: SolverLine } & Pick<SolverTableProps, 'health' | 'onWalk'>): VNode {
  const { result } = line;
  if (!result?.found || result.found.isBlocked) {
    const verdict = result?.found ? 'blocked' : result?.gaveUp ? 'gaveUp' : 'noRoute';
    return (
      <td colSpan={3} class="muted" title={result && t(`solvers.${verdict}Meaning`)}>
        {result ? t(`solvers.${verdict}`) : line.chosen && '…'}
      </td>
    );
  }
  const { moves, damage, approximate, survives } = result.found;
  const deadly = damage >= health && !survives;
  return (
    <>
      <td title={approximate ? t('notice.approximate') : undefined}>
        {approximate && '≤ '}
        {formatCount(moves.length)}
      </td>
      <td class={deadly ? 'damage' : ''} title={deadly ? t('solvers.deadly') : undefined}>
        {formatCount(damage)}
        {deadly && ' †'}
      </td>
      <td>
        {onWalk && (
          <Button
            icon={Footprints}
            label={t('solvers.walk', { name: titleOf(line.solver) })}
            showLabel="never"
            onClick={() => onWalk(line)}
          />
        )}
      </td>
    </>
  );
}

function Swatch({ style }: { style: number }): VNode {
  const dashes = dashesOf(style).map((share) => share * SWATCH_CELL);
  return (
    <svg class="swatch" viewBox="0 0 28 8" aria-hidden="true">
      <path d="M2 4h24" stroke={`var(--route-${style})`} stroke-dasharray={dashes.join(' ') || undefined} />
    </svg>
  );
}
