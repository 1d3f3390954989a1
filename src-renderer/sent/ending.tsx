import type { VNode } from 'preact';
import { starsFor } from '#shared/game/puzzles';
import { t } from '#shared/text/translate';
import { CommandButton } from '../widgets/button';
import { causeOfDeath } from '../widgets/describe';
import { Outcome } from '../widgets/result-card';
import { Stars } from '../widgets/stars';
import type { SentPlay } from './sent-play';

/** How the try has ended, against par and the sender. */
export function Ending({ play }: { play: SentPlay }): VNode {
  const { run } = play.game;
  const { par, puzzle } = play.sent;
  const isWon = run.status === 'won';
  return (
    <div class="sent-ending">
      <h2>
        <Outcome outcome={isWon ? 'won' : 'dead'} />
        {isWon && puzzle && typeof par === 'number' && (
          <Stars stars={starsFor(run.steps, par, play.tappedFar)} size={26} />
        )}
      </h2>
      <p data-testid="verdict-text">{isWon ? verdictOf(play) : causeOfDeath(run)}</p>
      <div class="row">
        {!isWon && <CommandButton id="undo" label={t('puzzle.undo')} cost="" kind="primary" />}
        <CommandButton id="restart" kind={isWon ? 'primary' : 'outlined'} />
      </div>
    </div>
  );
}

function verdictOf({ game, sent: { par, toBeat }, tappedFar }: SentPlay): string {
  const { steps } = game.run;
  const own = t('sent.yours', { steps: t('steps', { count: steps }) });
  if (tappedFar) return `${own} ${t('sent.tappedFar')}`;
  const against = (theirs: number, name: string): string =>
    t(steps < theirs ? 'sent.ahead' : steps > theirs ? 'sent.behind' : 'sent.level', {
      name: name || t('sent.sender'),
      steps: t('steps', { count: Math.abs(theirs - steps) }),
    });
  const sentences = [
    own,
    toBeat && against(toBeat.steps, toBeat.name),
    typeof par === 'number' && (steps === par ? t('puzzle.noShorter') : t('sent.canBeShorter', { par })),
  ];
  return sentences.filter(Boolean).join(' ');
}
