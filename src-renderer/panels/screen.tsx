import type { VNode } from 'preact';
import { t } from '../../src-shared/text/translate';
import type { App } from '../app/app';
import type { DialogId } from '../app/panel-stack';
import { ImportPreview } from '../exchange/import-preview';
import { Play } from '../play/play';
import { Making } from '../studio/making';
import { Race } from '../studio/race';
import { AppContext } from './app-context';
import { AboutDialog } from './desktop/about-dialog';
import { RecentDialog } from './desktop/recent-dialog';
import { HelpDialog } from './dialogs/help-dialog';
import { BookDialog } from './exchange/book-dialog';
import { ExportDialog } from './exchange/export-dialog';
import { ImportCard, OpenAsDialog } from './exchange/import-card';
import { BottomBar } from './hud/bottom-bar';
import { Messages } from './hud/messages';
import { TopBar } from './hud/top-bar';
import { PlayPanels } from './play/play-panels';
import { BackupsDialog } from './records/backups-dialog';
import { ContinueDialog } from './records/continue-dialog';
import { LibraryDialog } from './records/library-dialog';
import { PlayersDialog } from './records/players-dialog';
import { ScoresDialog } from './records/scores-dialog';
import { SettingsDialog } from './settings/settings-dialog';
import { MakingCard } from './studio/legend';
import { NewMazeDialog } from './studio/new-maze-dialog';
import { ShareDialog } from './studio/share-dialog';
import { RaceCard } from './studio/solver-card';

const DIALOGS: Readonly<Record<DialogId, () => VNode>> = {
  newMaze: NewMazeDialog,
  help: HelpDialog,
  continue: ContinueDialog,
  library: LibraryDialog,
  scores: ScoresDialog,
  players: PlayersDialog,
  backups: BackupsDialog,
  share: ShareDialog,
  recent: RecentDialog,
  about: AboutDialog,
  settings: SettingsDialog,
  export: ExportDialog,
  book: BookDialog,
  openAs: OpenAsDialog,
};

/** Everything that floats above the board. */
export function Screen({ app }: { app: App }): VNode {
  const play = app.stage.activityOf(Play);
  const race = app.stage.activityOf(Race);
  const making = app.stage.activityOf(Making);
  const preview = app.stage.activityOf(ImportPreview);
  const Dialog = app.panels.dialog.value && DIALOGS[app.panels.dialog.value];
  return (
    // Texts are not signals, so a new language builds the screen afresh.
    <AppContext.Provider key={app.language.value} value={app}>
      <h1 class="unseen">{t('host.title')}</h1>
      {play && <PlayPanels key={play} play={play} />}
      {race && <RaceCard key={race} race={race} />}
      {making && <MakingCard key={making} making={making} />}
      {preview && <ImportCard key={preview} preview={preview} />}
      <TopBar />
      <BottomBar />
      {Dialog ? <Dialog /> : <Messages />}
      <Speech app={app} />
      <div class="drop-hint">{t('hud.drop')}</div>
    </AppContext.Provider>
  );
}

function Speech({ app }: { app: App }): VNode {
  const speech = app.narrator.speech.value;
  return (
    <div class="unseen" aria-live="assertive" data-testid="speech">
      <p key={speech}>{speech.text}</p>
    </div>
  );
}
