import { Flag, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useReducer } from 'preact/hooks';
import { summaryOf } from '../../../../src-shared/text/format';
import { t } from '../../../../src-shared/text/translate';
import { Button } from '../../../widgets/button';
import { Legend } from '../../../widgets/legend';
import { useApp } from '../../../widgets/shell-context';
import { SideCard } from '../../../widgets/side-card';
import { Race } from '../../race/race';
import { type SolverLine, SolverTable } from '../../race/solver-table';
import type { Play } from '../play';

/** The solvers beside a running game. */
export function SolverCard({ play }: { play: Play }): VNode {
  const app = useApp();
  const { solvers, game } = play;
  const rows = solvers.rows.value;
  const race = async (): Promise<void> => {
    play.pilot.stop();
    if (await solvers.solveFromHere({ record: true }))
      app.director.screen(new Race(app, game.run, solvers.rows.value), play.setup);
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

/** The same table while they race. */
export function RaceCard({ race }: { race: Race }): VNode {
  const { director } = useApp();
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const { runners, soloist, transport } = race;
  const step = transport.position.value;
  const lines = runners.map((runner): SolverLine => {
    const { row, shown, visited, steps } = runner;
    const finish = step >= steps ? { place: race.placeOf(runner) } : { result: undefined };
    return { ...row, ...finish, visited, chosen: shown };
  });
  const choose = (at: number, chosen: boolean): void => {
    race.setShown(runners[at], chosen);
    refresh();
  };
  const walk = ({ solver }: SolverLine): unknown => {
    director.endScreening();
    return director.game?.walkRouteOf(solver);
  };
  return (
    <SideCard label={race.title} size="wide" onClose={() => director.endScreening()}>
      <h2>{race.title}</h2>
      <SolverTable lines={lines} health={director.game?.game.run.health ?? 0} onChoose={choose} onWalk={walk} />
      <p class="muted">{soloist ? summaryOf(soloist.row.solver) : t('race.about')}</p>
      {soloist && <Legend algorithm={soloist.row.solver} />}
    </SideCard>
  );
}
