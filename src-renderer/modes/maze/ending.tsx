import { ArrowRight, Footprints, type LucideIcon, Pickaxe } from 'lucide-preact';
import type { VNode } from 'preact';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { causeOfDeath, describeConditions } from '#renderer/widgets/describe';
import { MedalShelf } from '#renderer/widgets/medals.tsx';
import { NextTry, Outcome, ResultCard } from '#renderer/widgets/result-card.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { Statistic } from '#renderer/widgets/statistic.tsx';
import type { CommandId } from '#shared/commands/commands';
import { LEVELS } from '#shared/game/levels';
import type { Targets } from '#shared/game/medals';
import { HEALTH_FOR_MEDAL, medalsOf } from '#shared/game/medals';
import { COST } from '#shared/game/rules';
import { formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { type Advice, adviceAfterDeath, adviceAfterWin } from './advice';
import type { MazePlay } from './maze-play';
import { WinRanking } from './ranking';
import { useTargets } from './targets';

interface ResultProps {
  readonly play: MazePlay;
  readonly outcome: 'won' | 'dead';
}

interface Choice {
  readonly id: CommandId;
  readonly icon?: LucideIcon;
  readonly label?: string;
}

const AGAIN: Choice = { id: 'restart' };
const NEXT_MAZE: Choice = { id: 'nextMaze' };
const UNDO: Choice = { id: 'undo' };

/** How the game ended, what it earned, and what to try next. */
export function MazeEnding({ play, outcome }: ResultProps): VNode {
  const { outbox, assistance } = useShell();
  const { run, time } = play.game;
  const ranked = play.submission.result.value;
  const isPending = play.submission.isPending.value;
  const isStuck = isPending && outbox.saveError.value !== undefined;
  const isJudged = !isPending || isStuck;
  // A ranked win comes with its par, unless the maze is huge.
  const own = useTargets(play, isJudged && ranked?.row.par === undefined);
  const targets = { shortestWalk: ranked?.shortestWalk ?? own.shortestWalk, par: ranked?.row.par ?? own.par };
  const { rules, steps, health, wallsPassed } = run;
  const control = ranked?.row.control ?? (assistance.counts.value ? 'assisted' : run.control);
  const measured = { rules, control, steps, health, wallsPassed };
  const isWon = outcome === 'won';

  const advice = isWon ? adviceAfterWin(measured, targets, ranked?.medalsHeld ?? []) : undefined;
  const advised = advice ? choiceFor(advice, play) : AGAIN;
  const others = isWon ? [nextLevelOf(play), NEXT_MAZE, AGAIN] : [NEXT_MAZE, UNDO];
  const text = advice
    ? textOf(advice === 'faster' && nextLevelOf(play) ? 'nextLevel' : advice, health, targets)
    : t(adviceAfterDeath(run), COST);
  return (
    <ResultCard label={t('result.title')} headline={<Outcome outcome={outcome} />} size="medium">
      <p class="muted">
        {isWon ? describeConditions({ rules, control, monsters: run.withMonsters, fog: run.inFog }) : causeOfDeath(run)}
      </p>
      <dl class="figures in-a-row">
        <Statistic name={t('hud.time')} value={formatTime(time)} />
        {rules === 'adventure' && <Statistic name={t('hud.health')} value={health} />}
        <Statistic name={t('hud.steps')} value={steps} />
        <Statistic
          name={t('result.par')}
          value={targets.par ?? (isJudged && !own.isBusy ? '–' : '…')}
          meaning={t('result.parMeaning')}
        />
      </dl>
      {isStuck && <p class="caution">{t('saving.winWaits')}</p>}
      {ranked && control !== 'assisted' && (
        <MedalShelf
          rules={rules}
          medals={medalsOf(measured, targets)}
          targets={{ shortestWalk: targets.shortestWalk ?? steps, par: targets.par }}
        />
      )}
      {ranked && <WinRanking ranking={ranked} winner={play.player} />}
      {isJudged && (
        <NextTry advice={text}>
          <CommandButton {...advised} kind="primary" />
        </NextTry>
      )}
      {isJudged && (
        <div class="choices">
          {others.map(
            (other) => other && other.id !== advised.id && <CommandButton key={other.id} {...other} kind="outlined" />,
          )}
        </div>
      )}
    </ResultCard>
  );
}

function nextLevelOf({ setup }: MazePlay): Choice | undefined {
  const next = setup.terms.level && LEVELS.at(setup.terms.level);
  return next && { id: `level${next.number}`, icon: ArrowRight, label: t('level', { level: next.number }) };
}

function choiceFor(advice: Advice, play: MazePlay): Choice {
  // Every later run on this maze would be assisted too.
  if (advice === 'unaided') return NEXT_MAZE;
  // A level counts only the medals that are earned on a new maze.
  const retry = play.setup.terms.level ? NEXT_MAZE : AGAIN;
  if (advice === 'faster') return nextLevelOf(play) ?? retry;
  if (advice === 'shortcuts') return { ...retry, icon: Pickaxe, label: t('result.tryShortcuts') };
  if (advice === 'onFoot') return { ...retry, icon: Footprints, label: t('result.tryOnFoot') };
  return retry;
}

function textOf(advice: Advice | 'nextLevel', left: number, { shortestWalk, par }: Targets): string {
  return t(`result.afterWin.${advice}`, { left, health: HEALTH_FOR_MEDAL, walk: shortestWalk ?? 0, par: par ?? 0 });
}
