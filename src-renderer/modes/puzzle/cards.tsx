import { Infinity as Endless, Flame, Map as MapIcon, Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { drawPuzzle } from '#renderer/illustrations/game-pictures';
import { Illustration } from '#renderer/illustrations/illustration.tsx';
import { useApp } from '#renderer/panels/app-context';
import { streakAt, useToday } from '#renderer/panels/modes/progress';
import { nameOfCommand } from '#renderer/shell/commands';
import { CardChoice, PictureCard } from '#renderer/widgets/picture-card.tsx';
import type { PuzzleId } from '#shared/game/puzzles';
import type { PlayerProgress } from '#shared/ipc/records';
import { nameOfPuzzle } from '#shared/modes/puzzle/mode';
import { t } from '#shared/text/translate';
import { nextInCampaign, starsInWords } from './progress';
import { puzzleRequest } from './requests';

export function PuzzleCard({ progress }: { progress: PlayerProgress }): VNode {
  const app = useApp();
  const day = useToday();
  const next = nextInCampaign(progress, app.director.setup.value?.terms);
  const start = (puzzle: PuzzleId): unknown => app.director.start(puzzleRequest(app, puzzle));
  useEffect(() => app.client.tell('puzzle.prepare', { puzzle: day }), [day]);
  return (
    <PictureCard
      id="campaign"
      name={t('modes.campaign.title')}
      line={t('home.lines.puzzle')}
      picture={<Illustration draw={drawPuzzle} />}
      tally={[<Star key="star" size={14} aria-hidden />, starsInWords(progress)]}
      tooltip={nameOfPuzzle(next)}
      onClick={() => start(next)}
    >
      <CardChoice onClick={() => app.commands.run('puzzles')}>
        <MapIcon size={14} aria-hidden />
        {nameOfCommand(app.commands.get('puzzles'))}
      </CardChoice>
      <CardChoice onClick={() => app.panels.open('puzzle.endless')}>
        <Endless size={16} aria-hidden />
        {t('modes.endless')}
      </CardChoice>
    </PictureCard>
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
        {starsInWords(progress)}
      </span>
      <span class="tally">
        <Flame size={16} aria-hidden />
        {t('dailies.streak', { days: streakAt(progress, today) })}
      </span>
    </p>
  );
}
