import { Pencil, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../src-shared/text/translate';
import { CommandButton } from '../../../widgets/button';
import { causeOfDeath } from '../../../widgets/describe';
import { useEscape } from '../../../widgets/hooks';
import { Outcome, ResultCard } from '../../../widgets/result-card';
import { useShell } from '../../../widgets/shell-context';
import { AnalysisCard } from '../../play/panels/analysis-card';
import { SolverCard } from '../../play/panels/solver-card';
import type { Trial } from '../trial';

export function TrialPanels({ trial }: { trial: Trial }): VNode {
  const { actions } = useShell();
  const { status, run } = trial.game;
  useEscape(() => void actions.run('edit'), 'veil');
  return (
    <>
      {trial.solvers.isOpen && <SolverCard play={trial} />}
      {trial.analysisView.isOpen.value && <AnalysisCard analysisView={trial.analysisView} grid={run.maze.grid} />}
      {status.value !== 'playing' && (
        <ResultCard label={t('result.title')} headline={<Outcome outcome={status.value} />}>
          <p class="muted">{status.value === 'dead' ? causeOfDeath(run) : t('editor.unranked')}</p>
          <div class="choices">
            <CommandButton id="edit" icon={Pencil} label={t('editor.back')} kind="primary" cost="" />
            <CommandButton id="restart" icon={RotateCcw} kind="outlined" />
          </div>
        </ResultCard>
      )}
    </>
  );
}
