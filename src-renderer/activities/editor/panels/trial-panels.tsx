import { Pencil, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { AnalysisCard } from '#renderer/activities/play/panels/analysis-card.tsx';
import { SolverCard } from '#renderer/activities/play/panels/solver-card.tsx';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { causeOfDeath } from '#renderer/widgets/describe';
import { useEscape } from '#renderer/widgets/hooks';
import { Outcome, ResultCard } from '#renderer/widgets/result-card.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { t } from '#shared/text/translate';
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
