import type { VNode } from 'preact';
import type { Subject } from '#renderer/board/paint/art';
import { nameOfPuzzle } from '#renderer/widgets/describe';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { Picture } from '#renderer/widgets/picture.tsx';
import { Stars } from '#renderer/widgets/stars.tsx';
import { CHAPTER_LENGTH, CHAPTERS, type Chapter, MOST_STARS } from '#shared/game/puzzles';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { ButtonGrid } from './button-grid';
import { type Achievements, useAchievements } from './progress';

const EMBLEMS: Readonly<Record<Chapter, Subject>> = {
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
  const done = useAchievements();
  return (
    <Dialog title={t('modes.campaign.title')} size="wide">
      {done ? (
        <ButtonGrid kind="campaign" columns={CHAPTER_LENGTH}>
          {CHAPTERS.map((chapter) => (
            <ChapterRow key={chapter} chapter={chapter} done={done} />
          ))}
        </ButtonGrid>
      ) : (
        <div class="campaign" aria-busy />
      )}
    </Dialog>
  );
}

function ChapterRow({ chapter, done }: { chapter: Chapter; done: Achievements }): VNode {
  const { director } = useApp();
  const puzzles = Array.from({ length: CHAPTER_LENGTH }, (_, at) =>
    String(CHAPTERS.indexOf(chapter) * CHAPTER_LENGTH + at + 1),
  );
  const stars = puzzles.reduce((sum, puzzle) => sum + done.starsOf(puzzle), 0);
  return (
    <section aria-label={t(`puzzle.chapters.${chapter}`)}>
      <Picture subject={EMBLEMS[chapter]} />
      <span>
        <strong>{t(`puzzle.chapters.${chapter}`)}</strong>
        <small>{t('modes.outOf', { some: stars, all: CHAPTER_LENGTH * MOST_STARS })}</small>
      </span>
      {puzzles.map((puzzle) => (
        <button
          key={puzzle}
          type="button"
          class={done.starsOf(puzzle) > 0 ? 'stop solved' : 'stop'}
          title={nameOfPuzzle(puzzle)}
          aria-current={puzzle === done.nextInCampaign}
          tabIndex={puzzle === done.nextInCampaign ? 0 : -1}
          onClick={() => director.startPuzzle(puzzle)}
        >
          <b>{puzzle}</b>
          <Stars stars={done.starsOf(puzzle)} size={13} />
        </button>
      ))}
    </section>
  );
}
