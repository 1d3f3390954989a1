import { GraduationCap, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '#renderer/panels/app-context';
import { useProgress } from '#renderer/panels/modes/progress';
import { Button } from '#renderer/widgets/button.tsx';
import { useInset } from '#renderer/widgets/hooks';
import { GoalPicture, PriceList } from '#renderer/widgets/prices.tsx';
import { type PuzzleId, TUTORIAL_PUZZLES } from '#shared/game/puzzles';
import { t } from '#shared/text/translate';
import { starsOf } from './progress';
import { puzzleRequest } from './requests';
import './first-card.css';

/** The goal and the prices beside level 1, until the player closes it, wins without help or has done the tutorial. */
export function FirstCard(): VNode | null {
  const { director, preferences, stage } = useApp();
  const { terms, rules } = director.setup.value ?? {};
  const isFirstLevel = terms?.mode === 'maze' && terms.level === 1 && rules === 'adventure';
  return isFirstLevel && preferences.get('invite') && !stage.coversGame ? <ForNewcomer /> : null;
}

function ForNewcomer(): VNode | null {
  const { preferences, stage, assistance } = useApp();
  const progress = useProgress();
  const status = stage.activity?.readout?.status.value ?? 'playing';
  const puzzle = progress && TUTORIAL_PUZZLES.find((id) => starsOf(progress, id) === 0);
  const knowsGame =
    (status === 'won' && !assistance.counts.value) ||
    (progress !== undefined && (progress.levels.length > 0 || progress.puzzles.length >= TUTORIAL_PUZZLES.length));
  const dismiss = (): void => preferences.change({ invite: false });
  useEffect(() => {
    if (knowsGame) dismiss();
  }, [knowsGame]);
  return puzzle && !knowsGame && status === 'playing' ? <Card puzzle={puzzle} onClose={dismiss} /> : null;
}

function Card({ puzzle, onClose }: { puzzle: PuzzleId; onClose: () => void }): VNode {
  const app = useApp();
  return (
    <aside ref={useInset('left')} class="card first-card" aria-label={t('firstCard.title')}>
      <header>
        <h2>{t('firstCard.goal')}</h2>
        <Button icon={X} label={t('firstCard.dismiss')} showLabel="never" onClick={onClose} />
      </header>
      <GoalPicture />
      <PriceList />
      <p class="muted">{t('firstCard.noHurry')}</p>
      <Button
        icon={GraduationCap}
        label={t('firstCard.tutorial')}
        kind="outlined"
        onClick={() => app.director.start(puzzleRequest(app, puzzle))}
      />
    </aside>
  );
}
