import { Check, Infinity as Endless } from 'lucide-preact';
import { Illustration } from '#renderer/illustrations/illustration.tsx';
import { MazePicture } from '#renderer/panels/records/tile-picture.tsx';
import { Stars } from '#renderer/widgets/stars.tsx';
import { type Chapter, ENDLESS_KINDS, type EndlessKind, isGrade, numbersOf, type PuzzleId } from '#shared/game/puzzles';
import type { Miniature } from '#shared/maze/thumbnail';
import { nameOfPuzzle, type PuzzleProgress, placeOfPuzzle, titleOfPuzzle } from '#shared/modes/puzzle/mode';
import { t } from '#shared/text/translate';
import type { Stop } from './map/stretch-view.tsx';
import { ENDLESS_PICTURES } from './map/stretches';
import { starsOf } from './progress';

/** In CSS pixels. It is more than a stop shows, since the board draws no scenery in small cells. */
const PAINTED_SIDE = 210;

/** `miniatures` has the whole campaign, or nothing while main has not answered. */
export function stopsOfChapter(
  chapter: Chapter,
  progress: PuzzleProgress,
  miniatures: readonly Miniature[],
  start: (id: PuzzleId) => unknown,
): Stop[] {
  return numbersOf(chapter).map((number) => {
    const id = String(number);
    const [miniature, stars] = [miniatures.at(number - 1), starsOf(progress, id)];
    return {
      id,
      label: nameOfPuzzle(id),
      sign: id,
      name: titleOfPuzzle(id),
      score: <Stars stars={stars} size={15} />,
      isSolved: stars > 0,
      picture: miniature && (
        <MazePicture
          maze={miniature.thumbnail}
          pieces={miniature.pieces}
          place={placeOfPuzzle(id)}
          side={PAINTED_SIDE}
        />
      ),
      start: () => start(id),
    };
  });
}

export function endlessStops({ puzzles }: PuzzleProgress, start: (kind: EndlessKind) => unknown): Stop[] {
  return ENDLESS_KINDS.map((kind, at) => {
    const solved = puzzles.filter(({ puzzle }) => puzzle.startsWith(`${kind}-`)).length;
    const name = t(isGrade(kind) ? `modes.grades.${kind}` : `puzzle.chapters.${kind}`);
    return {
      id: kind,
      label: [name, t('modes.endless'), t('modes.solved', { solved })].join(' · '),
      sign: <Endless size={17} aria-hidden />,
      name,
      score: solved > 0 && [<Check key="check" size={14} aria-hidden />, solved],
      isSolved: solved > 0,
      picture: <Illustration draw={ENDLESS_PICTURES[at]} />,
      start: () => start(kind),
    };
  });
}
