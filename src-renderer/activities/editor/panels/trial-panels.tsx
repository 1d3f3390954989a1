import type { VNode } from 'preact';
import { AidCards } from '#renderer/activities/play/panels/aid-cards.tsx';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { causeOfDeath } from '#renderer/widgets/describe';
import { useEscape } from '#renderer/widgets/hooks';
import { Outcome, ResultCard } from '#renderer/widgets/result-card.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { t } from '#shared/text/translate';
import type { Trial } from '../trial';

export function TrialPanels({ activity: trial }: { activity: Trial }): VNode {
  const { commands } = useShell();
  const { status, run } = trial.game;
  useEscape(() => void commands.run('edit'), 'veil');
  return (
    <>
      <AidCards play={trial} />
      {status.value !== 'playing' && (
        <ResultCard label={t('result.title')} headline={<Outcome outcome={status.value} />}>
          <p class="muted">{status.value === 'dead' ? causeOfDeath(run) : t('editor.unranked')}</p>
          <div class="choices">
            <CommandButton id="edit" label={t('editor.back')} kind="primary" cost="" />
            <CommandButton id="restart" kind="outlined" />
          </div>
        </ResultCard>
      )}
    </>
  );
}
