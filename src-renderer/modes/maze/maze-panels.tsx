import { Play as PlayIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { AidCards } from '#renderer/activities/play/panels/aid-cards.tsx';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { useEscape } from '#renderer/widgets/hooks';
import { MedalGoals } from '#renderer/widgets/medals.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { medalsOf } from '#shared/game/medals';
import { t } from '#shared/text/translate';
import { MazeEnding } from './ending';
import type { MazePlay } from './maze-play';

export function MazePanels({ activity: play }: { activity: MazePlay }): VNode {
  const { paused, status } = play.game;
  const { value: shortestWalk } = useJob(
    async (job) => (play.setup.terms.level ? play.finder.shortestWalk(job) : null),
    [],
  );
  const goals = typeof shortestWalk === 'number' && <Goals play={play} shortestWalk={shortestWalk} />;
  return (
    <>
      {paused.value && <PauseScreen onClose={() => play.togglePause()}>{goals}</PauseScreen>}
      {goals && !paused.value && status.value === 'playing' && <div class="goal-corner">{goals}</div>}
      <AidCards play={play} />
      {status.value !== 'playing' && <MazeEnding play={play} outcome={status.value} />}
    </>
  );
}

function Goals({ play, shortestWalk }: { play: MazePlay; shortestWalk: number }): VNode {
  const { moves: steps, health, wallsPassed } = play.game.position.value;
  return (
    <MedalGoals
      rules={play.setup.rules}
      medals={medalsOf({ steps, health, wallsPassed }, shortestWalk)}
      shortestWalk={shortestWalk}
    />
  );
}

function PauseScreen({ onClose, children }: { onClose: () => void; children: ComponentChildren }): VNode {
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

export function MazeToolbar({ canWait }: { canWait: boolean }): VNode {
  return (
    <div class="pill">
      <CommandButton id="modes" kind="primary" />
      <CommandButton id="newMaze" showLabel="roomy" />
      <CommandButton id="hint" showLabel="roomy" />
      <CommandButton id="solvers" showLabel="roomy" />
      <CommandButton id="analysis" showLabel="never" />
      <CommandButton id="autopilot" showLabel="roomy" />
      <CommandButton id="monsters" showLabel="never" />
      <CommandButton id="undo" showLabel="never" />
      {canWait && <CommandButton id="wait" showLabel="never" />}
      <CommandButton id="pause" showLabel="never" />
    </div>
  );
}
