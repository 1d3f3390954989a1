import { ChevronUp, Play as PlayIcon, Route } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { AidCards } from '#renderer/activities/play/panels/aid-cards.tsx';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { Dropdown, MenuItem } from '#renderer/widgets/dropdown.tsx';
import { useEscape } from '#renderer/widgets/hooks';
import { MedalGoals } from '#renderer/widgets/medals.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { medalsOf, type Targets } from '#shared/game/medals';
import { t } from '#shared/text/translate';
import { MazeEnding } from './ending';
import type { MazePlay } from './maze-play';
import { useTargets } from './targets';

export function MazePanels({ activity: play }: { activity: MazePlay }): VNode {
  const { paused, status } = play.game;
  const targets = useTargets(play, play.setup.terms.level !== undefined);
  const goals = targets.shortestWalk !== undefined && <Goals play={play} targets={targets} />;
  return (
    <>
      {paused.value && <PauseScreen onClose={() => play.togglePause()}>{goals}</PauseScreen>}
      {goals && !paused.value && status.value === 'playing' && <GoalCorner play={play}>{goals}</GoalCorner>}
      <AidCards play={play} />
      {status.value !== 'playing' && <MazeEnding play={play} outcome={status.value} />}
    </>
  );
}

/** In a narrow window it shrinks to its icons after the first step, so as not to cover the player. */
function GoalCorner({ play, children }: { play: MazePlay; children: ComponentChildren }): VNode {
  return <div class={play.game.position.value.moves > 0 ? 'goal-corner brief' : 'goal-corner'}>{children}</div>;
}

function Goals({ play, targets }: { play: MazePlay; targets: Targets }): VNode {
  const { rules } = play.setup;
  const { moves: steps, health, wallsPassed } = play.game.position.value;
  if (useShell().assistance.counts.value)
    return (
      <span class="medal-goals" data-testid="medal-goals">
        {t('medals.noneWithHelp')}
      </span>
    );
  const medals = medalsOf({ rules, control: play.game.run.control, steps, health, wallsPassed }, targets);
  return <MedalGoals rules={rules} medals={medals} targets={targets} />;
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
      <CommandButton id="hint" />
      <CommandButton id="autopilot" />
      <StudyMenu />
      <CommandButton id="undo" showLabel="never" />
      {canWait && <CommandButton id="wait" showLabel="never" />}
      <CommandButton id="pause" showLabel="never" />
    </div>
  );
}

function StudyMenu(): VNode {
  const face = (
    <>
      <Route size={18} aria-hidden />
      <span>{t('hud.study')}</span>
      <ChevronUp size={16} aria-hidden />
    </>
  );
  return (
    <Dropdown label={t('hud.study')} face={face} opens="up">
      <MenuItem id="solvers" />
      <MenuItem id="analysis" />
      <MenuItem id="heatMap" />
      <MenuItem id="making" />
    </Dropdown>
  );
}
