import { Play as PlayIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../src-shared/text/translate';
import { useEscape } from '../../../widgets/hooks';
import type { Play } from '../play';
import { AnalysisCard } from './analysis-card';
import { Result } from './result';
import { SolverCard } from './solver-card';

/** The panels that belong to one game. */
export function PlayPanels({ play }: { play: Play }): VNode {
  const { paused, status } = play.game;
  return (
    <>
      {paused.value && <Veil onClose={() => play.togglePause()} />}
      {play.solvers.isOpen && <SolverCard play={play} />}
      {play.analysisView.isOpen.value && <AnalysisCard analysisView={play.analysisView} />}
      {status.value !== 'playing' && <Result play={play} outcome={status.value} />}
    </>
  );
}

function Veil({ onClose }: { onClose: () => void }): VNode {
  useEscape(onClose, 'veil');
  return (
    <button type="button" class="veil" data-testid="paused" onClick={onClose}>
      <strong>{t('hud.paused')}</strong>
      <span class="button primary">
        <PlayIcon size={18} aria-hidden />
        {t('hud.resume')}
      </span>
    </button>
  );
}
