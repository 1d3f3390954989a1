import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { lessonMazeOf, requestFor } from '#renderer/activities/learn/lesson-mazes';
import { algorithmCalled, openGeneratorRace, openLesson, openSolverRace } from '#renderer/activities/learn/open';
import { PictureCard } from '#renderer/widgets/picture-card.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { Playback } from '#shared/recording/playback';
import { TRACED_IDS, type TracedId } from '#shared/recording/trace';
import { summaryOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import './algorithm-cards.css';

/** In CSS pixels. It is large enough for the sums of A*. */
const PICTURE_SIDE = 280;
/** How far each algorithm has come in its picture. */
const PICTURED_SHARE: Readonly<Record<TracedId, number>> = {
  bfs: 0.45,
  dfs: 0.7,
  'a-star': 0.8,
  backtracker: 0.45,
  prim: 0.4,
  kruskal: 0.36,
  division: 0.45,
};

/** A card for each lesson and each race. */
export function AlgorithmCards(): VNode {
  const app = useApp();
  return (
    <>
      {TRACED_IDS.map((id) => (
        <PictureCard
          key={id}
          name={titleOf(algorithmCalled(app.catalogue, id))}
          tooltip={summaryOf(algorithmCalled(app.catalogue, id))}
          picture={<AlgorithmPicture algorithm={id} />}
          onClick={() => openLesson(app, id)}
        />
      ))}
      <PictureCard
        name={t('learn.race.solvers')}
        picture={<RacePicture algorithms={['bfs', 'dfs', 'a-star', 'bfs']} />}
        onClick={() => openSolverRace(app)}
      />
      <PictureCard
        name={t('learn.race.generators')}
        picture={<RacePicture algorithms={['backtracker', 'prim', 'kruskal', 'division']} />}
        onClick={() => openGeneratorRace(app)}
      />
    </>
  );
}

function RacePicture({ algorithms }: { algorithms: readonly TracedId[] }): VNode {
  return (
    <span class="race-picture">
      {algorithms.map((algorithm, at) => (
        <AlgorithmPicture key={at} algorithm={algorithm} share={algorithms.indexOf(algorithm) < at ? 0.9 : undefined} />
      ))}
    </span>
  );
}

/** A frame of the algorithm's own lesson. */
function AlgorithmPicture({
  algorithm,
  share = PICTURED_SHARE[algorithm],
}: {
  algorithm: TracedId;
  share?: number;
}): VNode {
  const { board, client } = useApp();
  const ref = useRef<HTMLCanvasElement>(null);
  const run = useJob(() => client.call('maze.trace', requestFor(algorithm)), [algorithm]).value;
  useEffect(() => {
    if (!run || !ref.current) return;
    const playback = new Playback(run.recording);
    const { grid, marks, notes } = playback;
    playback.seek(share * playback.frameCount);
    board.paintInto(ref.current, PICTURE_SIDE, {
      grid: run.search ? lessonMazeOf(algorithm).grid : grid,
      marks,
      notes,
    });
  }, [board, run, algorithm, share]);
  return <canvas ref={ref} />;
}
