import { Send } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Setup } from '#renderer/activities/play/setup';
import { Button } from '#renderer/widgets/button.tsx';
import { nameOfGame } from '#renderer/widgets/describe';
import { CheckField } from '#renderer/widgets/fields.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { dailyDateOf } from '#shared/game/daily';
import { type Challenge, pageTitleOf, resultInWords } from '#shared/game/sent-page';
import { currentLanguage, t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { useSaving } from './use-saving';

interface ChallengeForm {
  /** Undefined until the player's result is known, so that nothing is sent before it is shown. */
  readonly challenge: Challenge | undefined;
  /** Shows all that the page will say besides the maze. */
  readonly fields: VNode;
}

/** What the game puts into a page: the maze's title, and the player's best result unless they leave it out. */
export function useChallenge(setup: Setup | undefined): ChallengeForm {
  const app = useApp();
  const [sendsResult, setSendsResult] = useState(true);
  const { id: player, name } = app.players.current.value;
  const { value: best, busy } = useJob(async () => {
    await app.director.save();
    return setup && app.modes.of(setup).bestWin?.(app, setup, player);
  }, [setup, player]);
  if (!setup) return { challenge: undefined, fields: <div /> };
  const { terms, maze, place, rules } = setup;
  const title = pageTitleOf(nameOfGame({ terms, name: maze.data.name, day: dailyDateOf(maze.data.recipe) }));
  const toBeat = best && sendsResult ? { ...best, name } : undefined;
  const result = best && [name, resultInWords(best)].filter(Boolean).join(', ');
  return {
    challenge: busy ? undefined : { title, place, toBeat, puzzle: terms.mode === 'puzzle' ? terms.id : undefined },
    fields: (
      <div class="stack selectable" data-testid="challenge">
        <strong>
          <bdi>{title}</bdi> · {t(`rules.${rules}`)}
        </strong>
        {result ? (
          <CheckField label={t('share.page.withResult', { result })} value={sendsResult} onChange={setSendsResult} />
        ) : (
          <p class="muted">{busy ? '…' : t('share.page.noResult')}</p>
        )}
      </div>
    ),
  };
}

/** The part of Share that saves the maze as a page. */
export function PageToSend({ setup }: { setup: Setup }): VNode {
  const { assistance, client } = useApp();
  const { challenge, fields } = useChallenge(setup);
  const save = useSaving(t('work.exporting'));
  const order = { maze: setup.id, format: 'html', options: { rules: setup.rules }, language: currentLanguage() };
  const send = (): void => void save((job) => client.call('export.file', { job, ...order, challenge }));
  return (
    <section class="stack">
      <h3>{t('share.page.heading')}</h3>
      <p class="muted">{t('exporting.advice.html')}</p>
      {fields}
      <Button
        icon={Send}
        label={t('share.page.save')}
        kind="outlined"
        disabled={!challenge}
        // The page shows the whole maze, which matters to a game in fog.
        onClick={() => assistance.permit('picture', setup.id, send)}
      />
    </section>
  );
}
