import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { SwitchField } from '#renderer/widgets/fields.tsx';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

export function ScoresDialog(): VNode {
  const { modes, director, panels } = useApp();
  const tabs = modes.all.flatMap(({ scoreTabs = [] }) => scoreTabs);
  const [chosen, setChosen] = useState(
    panels.subjects.scores ? 'tables' : modes.of(director.setup.value).scoreTabs?.[0].id,
  );
  const { id, Tab } = tabs.find((tab) => tab.id === chosen) ?? tabs[0];
  return (
    <Dialog title={t('scores.title')} size="wide">
      <div class="views">
        <SwitchField
          label={t('overview.view')}
          choices={tabs.map((tab) => ({ id: tab.id, title: tab.title() }))}
          value={id}
          onChange={setChosen}
        />
      </div>
      <Tab />
    </Dialog>
  );
}
