import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Setup } from '#renderer/activities/play/setup';
import { unwinnableUnder } from '#renderer/navigation/winnable';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { CopyButton } from '#renderer/widgets/copy-button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { TextField } from '#renderer/widgets/fields.tsx';
import { submitting } from '#renderer/widgets/hooks';
import { useJob } from '#renderer/widgets/use-job';
import { MAX_CODE_LENGTH } from '#shared/maze/limits';
import { MAZE_IN_MESSAGE } from '#shared/maze/message';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { useApp } from '../app-context';
import { PageToSend } from '../export/page-to-send';

export function ShareDialog(): VNode {
  const { director, files, modes } = useApp();
  const [typed, setTyped] = useState('');
  const [mistake, setMistake] = useState('');
  const setup = director.setup.value;
  const type = (text: string): void => {
    setTyped(text);
    setMistake('');
  };
  const open = submitting(() => {
    if (MAZE_IN_MESSAGE.test(typed)) return void files.receive(typed);
    files.openCode(typed, { isTyped: true }).catch((error: unknown) => setMistake(UserError.wrap(error).message));
  });
  return (
    <Dialog title={t('share.title')}>
      <form class="filters" onSubmit={open}>
        <TextField label={t('share.enter')} maxLength={MAX_CODE_LENGTH} value={typed} onChange={type} />
        <button type="submit" class="button primary" disabled={!typed.trim()}>
          {t('library.play')}
        </button>
      </form>
      {mistake && (
        <p class="caution" role="alert">
          {mistake}
        </p>
      )}
      {setup && <OwnCode setup={setup} />}
      {setup && modes.of(setup).sharesMaze && <PageToSend setup={setup} />}
    </Dialog>
  );
}

function OwnCode({ setup }: { setup: Setup }): VNode {
  const { client, modes } = useApp();
  const name = modes.of(setup).codeOf?.(setup.terms);
  const { value: code, error } = useJob(
    async (job) =>
      name ??
      (await client.call('share.code', { job, maze: setup.id })) ??
      client.call('share.message', { job, maze: setup.id }),
    [setup],
  );
  // A maze without pieces may be opened under the Classic rules, in which no wall can be passed.
  const { value: unwinnable } = useJob(
    async (job) =>
      name
        ? undefined
        : ((await unwinnableUnder(client, job, setup, 'adventure')) ??
          (setup.maze.data.pieces ? undefined : unwinnableUnder(client, job, setup, 'classic'))),
    [setup],
  );
  const seed = setup.maze.data.recipe?.seed;
  const isWhole = code ? MAZE_IN_MESSAGE.test(code) : false;
  return (
    <section class="stack">
      <h3>{t('scores.thisMaze')}</h3>
      {unwinnable && (
        <p class="caution" role="alert">
          {t(`share.unwinnable.${unwinnable}`)}
        </p>
      )}
      {code ? (
        <div class="row">
          <code class={`share-code selectable ${isWhole ? 'whole' : ''}`} data-testid="code">
            {code}
          </code>
          <CopyButton text={code} label={t('share.copy')} />
        </div>
      ) : (
        <p>{error?.message ?? (code === null ? t('share.asFile') : '…')}</p>
      )}
      {code === null && <CommandButton id="saveAs" kind="outlined" />}
      {code && !name && (
        <p class="muted selectable">{isWhole ? t('share.aboutWhole') : t('share.about', { seed: seed ?? '' })}</p>
      )}
    </section>
  );
}
