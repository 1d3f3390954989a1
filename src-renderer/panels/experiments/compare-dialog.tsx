import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { JobSlot } from '#renderer/host/jobs';
import { Button } from '#renderer/widgets/button.tsx';
import { CopyButton } from '#renderer/widgets/copy-button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { CheckField, choicesOf, SelectField, SwitchField } from '#renderer/widgets/fields.tsx';
import {
  type ComparisonOrder,
  MAZE_STATISTICS,
  type MazeStatistic,
  type Measurement,
  SOLVER_STATISTICS,
  type SolverStatistic,
} from '#shared/ipc/algorithms';
import { summaryOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { BarChart } from './bar-chart';
import { compareCommand } from './text-to-copy';
import './experiments.css';

const KINDS = ['generators', 'solvers'] as const;
const SIDES = ['10', '20', '50', '100'] as const;
const RUNS = 100;
const LOOPS = 20;
/** It is fixed, so that a whole class sees the same figures. */
const SEED = '1';

const UNITS = {
  deadEnds: 'cells',
  junctions: 'cells',
  solutionLength: 'steps',
  decisions: 'places',
  difficulty: 'score',
  visited: 'cells',
  steps: 'steps',
} as const;

/** The console's `compare` as a chart. */
export function CompareDialog(): VNode {
  const { catalogue } = useApp();
  const [kind, setKind] = useState<(typeof KINDS)[number]>('generators');
  const [side, setSide] = useState<(typeof SIDES)[number]>('20');
  const [mazeStatistic, setMazeStatistic] = useState<MazeStatistic>('deadEnds');
  const [solverStatistic, setSolverStatistic] = useState<SolverStatistic>('visited');
  const [generator, setGenerator] = useState('backtracker');
  const [hasLoops, setHasLoops] = useState(false);
  const ofSolvers = kind === 'solvers';
  const order: ComparisonOrder = {
    generators: ofSolvers ? [generator] : catalogue.generators.map(({ id }) => id),
    solvers: ofSolvers ? catalogue.solvers.map(({ id }) => id) : [],
    recipe: { width: Number(side), height: Number(side), seed: SEED, loops: hasLoops ? LOOPS : 0 },
    runs: RUNS,
  };
  const { outcome, runAgain } = useComparison(order);
  const statistic = ofSolvers ? solverStatistic : mazeStatistic;
  const measured = typeof outcome === 'string' ? [] : outcome.filter((one) => one.statistic === statistic);
  const bars = catalogue[kind].map((algorithm) => ({
    ...measured.find((one) => (one.solver ?? one.generator) === algorithm.id),
    name: titleOf(algorithm),
    tooltip: summaryOf(algorithm),
  }));
  const autopilot = ofSolvers && catalogue.solvers.find(({ id }) => id === 'optimal');
  return (
    <Dialog title={t('chart.title')} size="wide">
      <div class="comparison">
        <div class="field-column">
          <SwitchField
            label={t('chart.kind')}
            choices={choicesOf(KINDS, 'chart.kinds')}
            value={kind}
            onChange={setKind}
          />
          {ofSolvers ? (
            <>
              <SelectField
                label={t('chart.measure')}
                choices={choicesOf(SOLVER_STATISTICS, 'chart.measures')}
                value={solverStatistic}
                onChange={setSolverStatistic}
              />
              <SelectField
                label={t('compare.generator')}
                choices={catalogue.generators.map((one) => ({ id: one.id, title: titleOf(one) }))}
                value={generator}
                onChange={setGenerator}
              />
            </>
          ) : (
            <SelectField
              label={t('chart.measure')}
              choices={choicesOf(MAZE_STATISTICS, 'compare.statistic')}
              value={mazeStatistic}
              onChange={setMazeStatistic}
            />
          )}
          <SelectField
            label={t('newMaze.size')}
            choices={SIDES.map((id) => ({ id, title: t('size', { width: id, height: id }) }))}
            value={side}
            onChange={setSide}
          />
          <CheckField label={t('chart.loops')} value={hasLoops} onChange={setHasLoops} />
          <CopyButton text={compareCommand(order)} label={t('chart.copy')} done={t('chart.copied')} />
        </div>
        <div class="stack" aria-busy={outcome === 'running'}>
          {outcome === 'stopped' && (
            <div class="row">
              <p class="caution">{t('chart.stopped')}</p>
              <Button label={t('chart.again')} kind="outlined" onClick={runAgain} />
            </div>
          )}
          <BarChart
            caption={t(ofSolvers ? `chart.meaning.${solverStatistic}` : `analysis.meaning.${mazeStatistic}`)}
            headings={[t(ofSolvers ? 'chart.solver' : 'compare.generator'), t(`chart.units.${UNITS[statistic]}`)]}
            bars={bars}
          />
          <p class="muted">
            {t('chart.about', { runs: RUNS })} {autopilot && t('chart.passesWalls', { name: titleOf(autopilot) })}
          </p>
        </div>
      </div>
    </Dialog>
  );
}

type Outcome = readonly Measurement[] | 'running' | 'stopped';

/** Runs the order whenever it changes, with a progress card that can cancel it. */
function useComparison(order: ComparisonOrder): { outcome: Outcome; runAgain: () => void } {
  const { client, jobs } = useApp();
  const [outcome, setOutcome] = useState<Outcome>('running');
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    const slot = new JobSlot(jobs);
    let isWanted = true;
    setOutcome('running');
    void slot
      .run(t('compare.working'), (job) => client.call('maze.compare', { job, ...order }))
      .then((measurements) => isWanted && setOutcome(measurements ?? 'stopped'));
    return () => {
      isWanted = false;
      slot.cancel();
    };
  }, [JSON.stringify(order), tries]);
  return { outcome, runAgain: () => setTries(tries + 1) };
}
