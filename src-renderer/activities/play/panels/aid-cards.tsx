import { Flag, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { SolverRace } from '#renderer/activities/solver-race/solver-race';
import { SolverTable } from '#renderer/activities/solver-race/solver-table.tsx';
import { Button } from '#renderer/widgets/button.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import { SideCard } from '#renderer/widgets/side-card.tsx';
import { t } from '#shared/text/translate';
import type { AidedPlay } from '../aided-play';
import { AnalysisCard } from './analysis-card';

/** The side cards of the solvers and the analysis, while they are open. */
export function AidCards({ play }: { play: AidedPlay }): VNode {
  return (
    <>
      {play.solvers.isOpen && <SolverCard play={play} />}
      {play.analysisView.isOpen.value && <AnalysisCard analysisView={play.analysisView} maze={play.setup.maze} />}
    </>
  );
}

function SolverCard({ play }: { play: AidedPlay }): VNode {
  const app = useShell();
  const { solvers, game } = play;
  const rows = solvers.rows.value;
  const race = async (): Promise<void> => {
    play.pilot.stop();
    if (await solvers.solveFromHere({ record: true }))
      app.director.view(
        new SolverRace(app, game.run, solvers.rows.value, (solver) => play.walkRouteOf(solver), play.setup.place),
      );
  };
  return (
    <SideCard label={t('command.solvers')} size="wide" onClose={() => solvers.close()}>
      <h2>{t('command.solvers')}</h2>
      <SolverTable
        lines={rows.map((row) => ({ ...row, visited: row.result?.visited }))}
        health={solvers.standing.health}
        onChoose={(at, chosen) => solvers.choose(rows[at].solver, chosen)}
        onWalk={({ solver }) => play.walkRouteOf(solver)}
      />
      <div class="choices">
        <Button
          icon={Flag}
          label={t('race.start')}
          kind="primary"
          disabled={!rows.some(({ chosen }) => chosen)}
          onClick={race}
        />
        <Button icon={RotateCcw} label={t('solvers.again')} kind="outlined" onClick={() => solvers.solveFromHere()} />
      </div>
    </SideCard>
  );
}
