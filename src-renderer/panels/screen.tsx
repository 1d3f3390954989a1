import type { VNode } from 'preact';
import { t } from '../../src-shared/text/translate';
import type { App } from '../app/app';
import type { DialogId } from '../app/panel-stack';
import { Play } from '../play/play';
import { AppContext } from './app-context';
import { HelpDialog } from './dialogs/help-dialog';
import { NewMazeDialog } from './dialogs/new-maze-dialog';
import { BottomBar } from './hud/bottom-bar';
import { Messages } from './hud/messages';
import { TopBar } from './hud/top-bar';
import { PlayPanels } from './play/play-panels';
import { ContinueDialog } from './records/continue-dialog';
import { LibraryDialog } from './records/library-dialog';
import { RecoveryDialog } from './records/recovery-dialog';
import { ScoresDialog } from './records/scores-dialog';

const DIALOGS: Readonly<Record<DialogId, () => VNode>> = {
  newMaze: NewMazeDialog,
  help: HelpDialog,
  continue: ContinueDialog,
  library: LibraryDialog,
  scores: ScoresDialog,
  recovery: RecoveryDialog,
};

/** Everything that floats above the board. */
export function Screen({ app }: { app: App }): VNode {
  const play = app.stage.activityOf(Play);
  const Dialog = app.panels.dialog.value && DIALOGS[app.panels.dialog.value];
  return (
    <AppContext.Provider value={app}>
      <h1 class="unseen">{t('host.title')}</h1>
      {play && <PlayPanels key={play} play={play} />}
      <TopBar />
      <BottomBar />
      {Dialog ? <Dialog /> : <Messages />}
      <div class="drop-hint">{t('hud.drop')}</div>
    </AppContext.Provider>
  );
}
