import { Clapperboard } from 'lucide-preact';
import type { RenderableProps, VNode } from 'preact';
import { Avatar } from '#renderer/board/avatar';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { CopyResultButton } from '#renderer/widgets/copy-button.tsx';
import { causeOfDeath } from '#renderer/widgets/describe';
import { useCanvas } from '#renderer/widgets/hooks';
import { NextTry, Outcome, ResultCard } from '#renderer/widgets/result-card.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { Statistic } from '#renderer/widgets/statistic.tsx';
import type { FloorRun } from '#shared/expedition/floor-run';
import { shareOfExpedition } from '#shared/modes/expedition/mode';
import { t } from '#shared/text/translate';
import { DescentReplay } from './descent-replay';
import type { FloorPlay } from './floor-play';

const MAP_SIDE = 96;

/** The score, and the way through each floor. */
export function ExpeditionEnding({
  play,
  advice,
  children,
}: RenderableProps<{ play: FloorPlay; advice: string }>): VNode {
  const shell = useShell();
  const { descent, submission, kind } = play.descentGame;
  const { result } = submission;
  const { status, score, runs, run, plan, log } = descent;
  const headline = <Outcome outcome={status === 'won' ? 'won' : 'dead'} text={play.endingText} />;
  const watch = (): void => shell.director.view(new DescentReplay(shell, kind, plan, log.since(0), t('replay.title')));
  return (
    <ResultCard label={t('result.title')} headline={headline} size="wide">
      {status === 'dead' && <p class="muted">{causeOfDeath(run) ?? t('expedition.killedByDark')}</p>}
      <dl class="figures score" data-testid="score" data-saved={result.value !== undefined}>
        <Statistic name={t('expedition.floors')} value={`${score.cleared} / ${kind.floors}`} />
        <Statistic name={t('hud.gems')} value={score.gems} />
        <Statistic name={t('hud.health')} value={score.health} />
      </dl>
      {result.value?.isFirst === false && <p class="caution">{t('expedition.notFirst')}</p>}
      {!result.value && shell.outbox.saveError.value && <p class="caution">{t('expedition.waits')}</p>}
      {children}
      <div class="floor-maps">
        {runs.map((each, at) => (
          <button
            key={at}
            type="button"
            title={t('expedition.floor', { depth: at + 1 })}
            aria-pressed={play.shown.value === each}
            onClick={() => play.show(each)}
          >
            <FloorMap run={each} />
            <b>{at + 1}</b>
          </button>
        ))}
      </div>
      <NextTry advice={advice}>
        <CommandButton id={kind.command} kind="primary" />
      </NextTry>
      <div class="row spread">
        <Button icon={Clapperboard} label={t('expedition.watch')} kind="outlined" onClick={watch} />
        <CopyResultButton
          text={shareOfExpedition({ ...score, seed: plan.seed, isFirst: result.value?.isFirst ?? false }, kind)}
          showLabel="never"
        />
        <CommandButton id="scores" showLabel="never" kind="outlined" />
      </div>
    </ResultCard>
  );
}

function FloorMap({ run }: { run: FloorRun }): VNode {
  const { board } = useShell();
  const ref = useCanvas(
    ({ canvas }) => board.paintInto(canvas, MAP_SIDE, { grid: run.maze.grid, trail: new Avatar(run).trail }),
    [run, board.palette],
  );
  return <canvas ref={ref} />;
}
