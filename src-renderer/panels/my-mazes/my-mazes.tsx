import type { VNode } from 'preact';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { choicesOf, SwitchField } from '#renderer/widgets/fields.tsx';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { BinTab } from './bin-tab';
import { BooksTab } from './books-tab';
import { DraftsTab } from './drafts-tab';
import { GamesTab } from './games-tab';
import { LibraryTab } from './library-tab';
import { RecentTab } from './recent-tab';

/** Each tab has a dialog id of its own, so that a command can open it. */
const TABS = {
  continue: GamesTab,
  library: LibraryTab,
  drafts: DraftsTab,
  books: BooksTab,
  recent: RecentTab,
  bin: BinTab,
} as const;
const TAB_IDS = Object.keys(TABS) as (keyof typeof TABS)[];

/** All that the player has begun, kept, opened or deleted. */
export function MyMazes(): VNode {
  const { panels } = useApp();
  const chosen = TAB_IDS.find((id) => id === panels.dialog.value) ?? 'continue';
  const Tab = TABS[chosen];
  return (
    <Dialog title={t('myMazes.title')} size="wide">
      <div class="my-mazes-tabs">
        <SwitchField
          label={t('myMazes.title')}
          choices={choicesOf(TAB_IDS, 'myMazes.tabs')}
          value={chosen}
          takesFocus={chosen !== 'library'}
          onChange={(id) => panels.open(id)}
        />
      </div>
      <Tab />
    </Dialog>
  );
}
