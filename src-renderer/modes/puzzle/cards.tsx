import { Flame, Puzzle, Star, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '#renderer/panels/app-context';
import { streakAt, useProgress, useToday } from '#renderer/panels/modes/progress';
import { Button, CommandButton } from '#renderer/widgets/button.tsx';
import { ModeCard, PickButton } from '#renderer/widgets/mode-card.tsx';
import { GRADES, type PuzzleId } from '#shared/game/puzzles';
import type { PlayerProgress } from '#shared/ipc/records';
import { nameOfPuzzle } from '#shared/modes/puzzle/mode';
import { t } from '#shared/text/translate';
import { campaignStarsInWords, nextInCampaign } from './progress';
import { endlessPuzzle, puzzleRequest } from './requests';

export function PuzzleCard({ progress }: { progress: PlayerProgress }): VNode {
  const app = useApp();
  const day = useToday();
  const next = nextInCampaign(progress);
  const start = (puzzle: PuzzleId): unknown => app.director.start(puzzleRequest(app, puzzle));
  useEffect(() => {
    app.client.tell('puzzle.prepare', { puzzle: day });
    for (const grade of GRADES) endlessPuzzle(app, grade);
  }, [day]);
  return (
    <ModeCard
      id="campaign"
      title={t('modes.campaign.title')}
      about={t('modes.campaign.about')}
      icon={Puzzle}
      tally={[<Star key="star" size={16} aria-hidden />, campaignStarsInWords(progress)]}
    >
      <div class="choices">
        <Button label={nameOfPuzzle(next)} kind="primary" onClick={() => start(next)} />
        <CommandButton id="puzzles" kind="outlined" />
      </div>
      <h4>{t('modes.endless')}</h4>
      <div class="picks">
        {GRADES.map((grade) => (
          <PickButton key={grade} name={t(`modes.grades.${grade}`)} onClick={() => start(endlessPuzzle(app, grade))}>
            {t('modes.solved', {
              solved: progress.puzzles.filter(({ puzzle }) => puzzle.startsWith(`${grade}-`)).length,
            })}
          </PickButton>
        ))}
      </div>
    </ModeCard>
  );
}

/** Puzzles have no times, so the overview shows them apart from the wins. */
export function PuzzleTotals({ progress }: { progress: PlayerProgress }): VNode {
  const today = useToday();
  return (
    <p class="row puzzle-totals" data-testid="puzzle-totals">
      <strong>{t('modes.campaign.title')}</strong>
      <span class="tally">
        <Star size={16} aria-hidden />
        {campaignStarsInWords(progress)}
      </span>
      <span class="tally">
        <Flame size={16} aria-hidden />
        {t('dailies.streak', { days: streakAt(progress, today) })}
      </span>
    </p>
  );
}

/** Beside level 1, until the player has a star or declines. */
export function Invitation(): VNode | null {
  const { director, preferences, stage } = useApp();
  const terms = director.setup.value?.terms;
  return terms?.mode === 'maze' && terms.level === 1 && preferences.get('invite') && !stage.coversGame ? (
    <InvitationCard />
  ) : null;
}

function InvitationCard(): VNode | null {
  const app = useApp();
  const { director, preferences } = app;
  if (useProgress()?.puzzles.length !== 0) return null;
  return (
    <aside class="card invitation">
      <button type="button" class="link" onClick={() => director.start(puzzleRequest(app, '1'))}>
        <Puzzle size={18} aria-hidden />
        {t('modes.invitation')}
      </button>
      <Button
        icon={X}
        label={t('modes.decline')}
        showLabel="never"
        onClick={() => preferences.change({ invite: false })}
      />
    </aside>
  );
}
