import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { SwitchField } from '#renderer/widgets/fields.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { t } from '#shared/text/translate';
import { type App, useApp } from '../app-context';
import type { ScoreTab } from '../page-mode';
import { VERSUS_SCORES } from './versus-tallies';

export function ScoresDialog(): VNode {
  const app = useApp();
  const tabs = [...app.modes.all.flatMap(({ scoreTabs = [] }) => scoreTabs), VERSUS_SCORES];
  const first = useJob(() => firstTab(app, tabs), []);
  const [chosen, setChosen] = useState<string>();
  const shown = tabs.find(({ id }) => id === chosen) ?? (first.busy ? undefined : (first.value ?? tabs[0]));
  const views = useRef<HTMLDivElement>(null);
  // The dialog opens, and focuses its first tab, before it knows which one to show.
  useLayoutEffect(() => {
    if (views.current?.matches(':focus-within')) views.current.querySelector<HTMLElement>(':checked')?.focus();
  }, [shown?.id]);
  return (
    <Dialog title={t('scores.title')} size="wide">
      <div class="views" ref={views}>
        <SwitchField
          label={t('overview.view')}
          choices={tabs.map((tab) => ({ id: tab.id, title: tab.title() }))}
          value={shown?.id ?? ''}
          onChange={setChosen}
        />
      </div>
      {shown ? <shown.Tab /> : <div class="paged" aria-busy />}
    </Dialog>
  );
}

/** The table that was asked for, or else the first tab with entries, beginning with those of the mode in play. */
async function firstTab(app: App, tabs: readonly ScoreTab[]): Promise<ScoreTab | undefined> {
  const { modes, director, panels } = app;
  if (panels.subjects.scores) return modes.of(undefined).scoreTabs?.[0];
  await director.save();
  const [own] = modes.of(director.setup.value).scoreTabs ?? [];
  for (const tab of new Set([own ?? tabs[0], ...tabs])) if (await tab.hasEntries(app)) return tab;
  return own;
}
