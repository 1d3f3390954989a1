import { ArrowRight, RotateCcw, Skull, Sparkles, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LEVELS } from '../../../src-shared/game/levels';
import type { Run } from '../../../src-shared/game/run';
import { Hazard } from '../../../src-shared/maze/grid';
import { t } from '../../../src-shared/text/translate';
import { JobSlot } from '../../host/jobs';
import type { Play } from '../../play/play';
import { useApp } from '../app-context';
import { formatTime } from '../format';
import { CommandButton } from '../parts/button';
import { SideCard } from '../parts/side-card';

interface ResultProps {
  readonly play: Play;
  readonly outcome: 'won' | 'dead';
}

/** How the game ended. Closed, it shrinks to a button, so that the maze can be looked over. */
export function Result({ play, outcome }: ResultProps): VNode {
  const [open, setOpen] = useState(true);
  const par = usePar(play);
  const { run, time } = play.game;
  const Icon = outcome === 'won' ? Trophy : Skull;
  const headline = (
    <span class={`outcome ${outcome}`} data-testid="outcome" data-result={outcome}>
      <Icon size={open ? 26 : 18} aria-hidden />
      {t(`result.${outcome}`)}
    </span>
  );
  if (!open) {
    return (
      <button type="button" class="card button result-chip" onClick={() => setOpen(true)}>
        {headline}
      </button>
    );
  }
  const killer = run.maze.grid.hazardAt(run.cell) === Hazard.Monster ? 'monster' : 'trap';
  const next = outcome === 'won' && play.setup.level ? LEVELS.at(play.setup.level) : undefined;
  return (
    <SideCard label={t('result.title')} onClose={() => setOpen(false)}>
      <h2>{headline}</h2>
      <p class="muted">{outcome === 'dead' ? t(`result.killedBy.${killer}`) : describeTerms(run)}</p>
      <dl class="figures">
        <Figure name={t('hud.time')} value={formatTime(time)} />
        {run.rules === 'adventure' && <Figure name={t('hud.health')} value={run.health} />}
        <Figure name={t('hud.steps')} value={run.steps} />
        <Figure name={t('result.par')} value={par} meaning={t('result.parMeaning')} />
      </dl>
      <div class="stack">
        {next && (
          <CommandButton
            id={`level${next.number}`}
            label={t('level', { level: next.number })}
            icon={ArrowRight}
            kind="primary"
          />
        )}
        <CommandButton id="nextMaze" icon={Sparkles} kind={outcome === 'won' && !next ? 'primary' : 'outlined'} />
        <CommandButton id="restart" icon={RotateCcw} kind={outcome === 'dead' ? 'primary' : 'outlined'} />
      </div>
    </SideCard>
  );
}

function Figure({ name, value, meaning }: { name: string; value: string | number; meaning?: string }): VNode {
  return (
    <div title={meaning}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function describeTerms({ rules, control, withMonsters }: Run): string {
  const monsters = t(withMonsters ? 'result.withMonsters' : 'result.withoutMonsters');
  return [t(`result.control.${control}`), rules === 'classic' ? t('rules.classic') : monsters].join(' · ');
}

function usePar({ oracle }: Play): string | number {
  const { jobs } = useApp();
  const [par, setPar] = useState<string | number>('…');
  useEffect(() => {
    const slot = new JobSlot(jobs);
    void slot.run(undefined, (job) => oracle.par(job)).then((found) => setPar(found?.moves.length ?? '–'));
    return () => slot.cancel();
  }, [jobs, oracle]);
  return par;
}
