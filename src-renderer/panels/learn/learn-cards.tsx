import type { VNode } from 'preact';
import { drawTutorial } from '#renderer/illustrations/game-pictures';
import { Illustration } from '#renderer/illustrations/illustration.tsx';
import { PictureCard } from '#renderer/widgets/picture-card.tsx';
import { codeOfPuzzle, TUTORIAL_PUZZLES } from '#shared/game/puzzles';
import type { PlayerProgress } from '#shared/ipc/records';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { ExperimentCards } from '../experiments/experiment-cards';
import { AlgorithmCards } from './algorithm-cards';

/** Home puts these in a grid of class `picture-cards`, under the heading Learn. */
export function LearnCards({ progress }: { progress: PlayerProgress }): VNode {
  const app = useApp();
  const lesson =
    TUTORIAL_PUZZLES.find((id) => !progress.puzzles.some(({ puzzle }) => puzzle === id)) ?? TUTORIAL_PUZZLES[0];
  const learnToPlay = (): unknown => {
    const request = app.modes.requestIn(app, codeOfPuzzle(lesson));
    return request && app.director.start(request);
  };
  return (
    <>
      <PictureCard
        name={t('firstCard.title')}
        picture={<Illustration draw={drawTutorial} />}
        tooltip={t('firstCard.tutorial')}
        onClick={learnToPlay}
      />
      <AlgorithmCards />
      <ExperimentCards />
    </>
  );
}
