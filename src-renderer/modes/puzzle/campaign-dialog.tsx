import type { VNode } from 'preact';
import type { Subject } from '#renderer/board/paint/art';
import { useApp } from '#renderer/panels/app-context';
import { ButtonGrid } from '#renderer/panels/modes/button-grid.tsx';
import { useProgress } from '#renderer/panels/modes/progress';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { Picture } from '#renderer/widgets/picture.tsx';
import { Stars } from '#renderer/widgets/stars.tsx';
import { FIRST_CHAPTERS, type FirstChapter, MOST_STARS, numbersOf } from '#shared/game/puzzles';
import { nameOfPuzzle, type PuzzleProgress } from '#shared/modes/puzzle/mode';
import { t } from '#shared/text/translate';
import { nextInCampaign, starsOf } from './progress';
import { puzzleRequest } from './requests';

const EMBLEMS: Readonly<Record<FirstChapter, Subject>> = {
  walls: 'player',
  hazards: 'monster',
  potions: 'potion',
  keys: 'key',
  patrols: 'patrol',
  all: 'exit',
  bonus: 'gem',
};

/** The map of the campaign. Nothing on it is locked. */
export function CampaignDialog(): VNode {
  const progress = useProgress();
  return (
    <Dialog title={t('modes.campaign.title')} size="wide">
      {progress ? (
        <ButtonGrid kind="campaign" columns={numbersOf('walls').length}>
          {FIRST_CHAPTERS.map((chapter) => (
            <ChapterRow key={chapter} chapter={chapter} progress={progress} />
          ))}
        </ButtonGrid>
      ) : (
        <div class="campaign" aria-busy />
      )}
    </Dialog>
  );
}

function ChapterRow({ chapter, progress }: { chapter: FirstChapter; progress: PuzzleProgress }): VNode {
  const app = useApp();
  const next = nextInCampaign(progress);
  const puzzles = numbersOf(chapter).map(String);
  const stars = puzzles.reduce((sum, puzzle) => sum + starsOf(progress, puzzle), 0);
  return (
    <section aria-label={t(`puzzle.chapters.${chapter}`)}>
      <Picture subject={EMBLEMS[chapter]} />
      <span>
        <strong>{t(`puzzle.chapters.${chapter}`)}</strong>
        <small>{t('modes.outOf', { some: stars, all: puzzles.length * MOST_STARS })}</small>
      </span>
      {puzzles.map((puzzle) => (
        <button
          key={puzzle}
          type="button"
          class={starsOf(progress, puzzle) > 0 ? 'stop solved' : 'stop'}
          title={nameOfPuzzle(puzzle)}
          aria-current={puzzle === next}
          tabIndex={puzzle === next ? 0 : -1}
          onClick={() => app.director.start(puzzleRequest(app, puzzle))}
        >
          <b>{puzzle}</b>
          <Stars stars={starsOf(progress, puzzle)} size={13} />
        </button>
      ))}
    </section>
  );
}
