import { ArrowRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { causeOfDeath, describeConditions } from '#renderer/widgets/describe';
import { Outcome, ResultCard } from '#renderer/widgets/result-card.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { Statistic } from '#renderer/widgets/statistic.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { LEVELS } from '#shared/game/levels';
import { formatTime } from '#shared/text/format';
import { t } from '#shared/text/translate';
import type { MazePlay } from './maze-play';
import { WinRanking } from './ranking';

interface ResultProps {
  readonly play: MazePlay;
  readonly outcome: 'won' | 'dead';
}

/** How the game ended. */
export function MazeEnding({ play, outcome }: ResultProps): VNode {
  const { outbox, assistance } = useShell();
  const ranked = play.submission.result.value;
  const isPending = play.submission.isPending.value;
  const isStuck = isPending && outbox.saveError.value !== undefined;
  // A ranked win comes with its par, unless the maze is huge.
  const lacksPar = (!isPending || isStuck) && ranked?.row.par === undefined;
  const own = useJob(async (job) => (lacksPar ? play.finder.par(job) : undefined), [lacksPar]);
  const par = ranked?.row.par ?? own.value?.moves.length ?? (own.value === null || own.error ? '–' : '…');
  const { run, time } = play.game;
  const terms = {
    rules: run.rules,
    monsters: run.withMonsters,
    fog: run.inFog,
    control: ranked?.row.control ?? (assistance.counts.value ? 'assisted' : run.control),
  };
  const next = outcome === 'won' && play.setup.terms.level ? LEVELS.at(play.setup.terms.level) : undefined;
  return (
    <ResultCard label={t('result.title')} headline={<Outcome outcome={outcome} />}>
      <p class="muted">{outcome === 'dead' ? causeOfDeath(run) : describeConditions(terms)}</p>
      <dl class="figures">
        <Statistic name={t('hud.time')} value={formatTime(time)} />
        {run.rules === 'adventure' && <Statistic name={t('hud.health')} value={run.health} />}
        <Statistic name={t('hud.steps')} value={run.steps} />
        <Statistic
          name={t(run.rules === 'adventure' ? 'result.parThroughWalls' : 'result.par')}
          value={par}
          meaning={t('result.parMeaning')}
        />
      </dl>
      {isStuck && <p class="caution">{t('saving.winWaits')}</p>}
      {ranked && <WinRanking ranking={ranked} winner={play.player} />}
      <div class="choices pinned">
        {next && (
          <CommandButton
            id={`level${next.number}`}
            label={t('level', { level: next.number })}
            icon={ArrowRight}
            kind="primary"
          />
        )}
        <CommandButton id="nextMaze" kind={outcome === 'won' && !next ? 'primary' : 'outlined'} />
        <CommandButton id="restart" kind={outcome === 'dead' ? 'primary' : 'outlined'} />
        {outcome === 'dead' && <CommandButton id="undo" kind="outlined" />}
      </div>
    </ResultCard>
  );
}
