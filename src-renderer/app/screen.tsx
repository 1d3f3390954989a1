import type { VNode } from 'preact';
import { t } from '#shared/text/translate';
import type { App } from '../panels/app-context';
import { AboutDialog } from '../panels/dialogs/about-dialog';
import { HelpDialog } from '../panels/dialogs/help-dialog';
import { OpenAsDialog } from '../panels/dialogs/open-as-dialog';
import { SearchDialog } from '../panels/dialogs/search-dialog';
import { SettingsDialog } from '../panels/dialogs/settings-dialog';
import { ShareDialog } from '../panels/dialogs/share-dialog';
import { CompareDialog } from '../panels/experiments/compare-dialog';
import { MicromouseDialog } from '../panels/experiments/micromouse-dialog';
import { BookDialog } from '../panels/export/book-dialog';
import { ExportDialog } from '../panels/export/export-dialog';
import { FromPictureDialog } from '../panels/from-picture/from-picture-dialog';
import { Home } from '../panels/home/home';
import { BottomBar } from '../panels/hud/bottom-bar';
import { TopBar } from '../panels/hud/top-bar';
import { DailiesDialog } from '../panels/modes/dailies-dialog';
import { MyMazes } from '../panels/my-mazes/my-mazes';
import { NewMazeDialog } from '../panels/new-maze/new-maze-dialog';
import { DrawDialog, ResizeDialog } from '../panels/new-maze/sheet-dialogs';
import { PlayersDialog } from '../panels/records/players-dialog';
import { ScoresDialog } from '../panels/records/scores-dialog';
import { currentView } from '../panels/views';
import type { DialogId } from '../shell/panel-stack';
import { Messages } from '../widgets/messages';
import { ShellContext } from '../widgets/shell-context';
import { Speech } from '../widgets/speech';

const DIALOGS: Readonly<Record<Exclude<DialogId, `${string}.${string}`>, () => VNode>> = {
  modes: Home,
  dailies: DailiesDialog,
  newMaze: NewMazeDialog,
  fromPicture: FromPictureDialog,
  draw: DrawDialog,
  resize: ResizeDialog,
  compare: CompareDialog,
  micromouse: MicromouseDialog,
  help: HelpDialog,
  search: SearchDialog,
  continue: MyMazes,
  library: MyMazes,
  drafts: MyMazes,
  books: MyMazes,
  bin: MyMazes,
  scores: ScoresDialog,
  players: PlayersDialog,
  backups: SettingsDialog,
  share: ShareDialog,
  recent: MyMazes,
  about: AboutDialog,
  settings: SettingsDialog,
  export: ExportDialog,
  book: BookDialog,
  openAs: OpenAsDialog,
};

/** Everything that floats above the board. */
export function Screen({ app }: { app: App }): VNode {
  const view = currentView(app);
  const dialogs: Record<DialogId, () => VNode> = Object.assign(
    {},
    DIALOGS,
    ...app.modes.all.map((mode) => mode.dialogs),
  );
  const Dialog = app.panels.dialog.value && dialogs[app.panels.dialog.value];
  return (
    // Texts are not signals, so a new language builds the screen afresh.
    <ShellContext.Provider key={app.language.value} value={app}>
      <h1 class="unseen">{t('host.title')}</h1>
      {view?.Panels && <view.Panels key={view.activity} activity={view.activity} />}
      {app.modes.all.map(({ id, Invitation }) => Invitation && <Invitation key={id} />)}
      {view?.Bars ? <view.Bars activity={view.activity} /> : [<TopBar key="top" />, <BottomBar key="bottom" />]}
      {Dialog ? <Dialog /> : <Messages />}
      <Speech narrator={app.narrator} />
      <div class="drop-hint">{t('hud.drop')}</div>
    </ShellContext.Provider>
  );
}
