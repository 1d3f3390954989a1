import { Play as PlayIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEscape } from '#renderer/widgets/hooks';
import { MedalGoals } from '#renderer/widgets/medals.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { medalsOf } from '#shared/game/medals';
import { t } from '#shared/text/translate';
import type { Play } from '../play';
import { AnalysisCard } from './analysis-card';
import { Result } from './result';
import { SolverCard } from './solver-card';

/** The panels that belong to one game. */
export function PlayPanels({ play }: { play: Play }): VNode {
  const { paused, status } = play.game;
  const { value: shortestWalk } = useJob(async (job) => (play.setup.level ? play.finder.shortestWalk(job) : null), []);
  const goals = typeof shortestWalk === 'number' && <Goals play={play} shortestWalk={shortestWalk} />;
  return (
    <>
      {paused.value && <Veil onClose={() => play.togglePause()}>{goals}</Veil>}
      {goals && !paused.value && status.value === 'playing' && <div class="goal-corner">{goals}</div>}
      {play.solvers.isOpen && <SolverCard play={play} />}
      {play.analysisView.isOpen.value && <AnalysisCard analysisView={play.analysisView} grid={play.setup.maze.grid} />}
      {status.value !== 'playing' && <Result play={play} outcome={status.value} />}
    </>
  );
}

function Goals({ play, shortestWalk }: { play: Play; shortestWalk: number }): VNode {
  const { moves: steps, health, wallsPassed } = play.game.position.value;
  return (
    <MedalGoals
      rules={play.setup.rules}
      medals={medalsOf({ steps, health, wallsPassed }, shortestWalk)}
      shortestWalk={shortestWalk}
    />
  );
}

function Veil({ onClose, children }: { onClose: () => void; children: ComponentChildren }): VNode {
  useEscape(onClose, 'veil');
  return (
    <button type="button" class="veil" data-testid="paused" onClick={onClose}>
      <strong>{t('hud.paused')}</strong>
      <span class="button primary">
        <PlayIcon size={18} aria-hidden />
        {t('hud.resume')}
      </span>
      {children}
    </button>
  );
}
