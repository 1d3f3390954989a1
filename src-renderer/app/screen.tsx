import type { VNode } from 'preact';
import { t } from '#shared/text/translate';
import { Editor } from '../activities/editor/editor';
import { Toolbox } from '../activities/editor/panels/toolbox';
import { TrialPanels } from '../activities/editor/panels/trial-panels';
import { Trial } from '../activities/editor/trial';
import { FloorPlay } from '../activities/expedition/floor-play';
import { FloorPanels } from '../activities/expedition/panels/floor-panels';
import { Making } from '../activities/generation/making';
import { MakingCard } from '../activities/generation/making-card';
import { ImportCard } from '../activities/import/import-card';
import { ImportPreview } from '../activities/import/import-preview';
import { ImportPrompt } from '../activities/import/import-prompt';
import { PicturePane } from '../activities/import/picture-pane';
import { MouseCard } from '../activities/mouse/mouse-card';
import { MouseWatch } from '../activities/mouse/mouse-watch';
import { PlayPanels } from '../activities/play/panels/play-panels';
import { Play } from '../activities/play/play';
import { PuzzlePanels } from '../activities/puzzle/puzzle-panels';
import { PuzzlePlay } from '../activities/puzzle/puzzle-play';
import { Race } from '../activities/race/race';
import { RaceCard } from '../activities/race/race-card';
import { AppContext } from '../panels/app-context';
import { AboutDialog } from '../panels/dialogs/about-dialog';
import { HelpDialog } from '../panels/dialogs/help-dialog';
import { OpenAsDialog } from '../panels/dialogs/open-as-dialog';
import { RecentDialog } from '../panels/dialogs/recent-dialog';
import { SettingsDialog } from '../panels/dialogs/settings-dialog';
import { ShareDialog } from '../panels/dialogs/share-dialog';
import { BookDialog } from '../panels/export/book-dialog';
import { ExportDialog } from '../panels/export/export-dialog';
import { BottomBar } from '../panels/hud/bottom-bar';
import { TopBar } from '../panels/hud/top-bar';
import { CampaignDialog } from '../panels/modes/campaign-dialog';
import { DailiesDialog } from '../panels/modes/dailies-dialog';
import { Invitation, ModesDialog } from '../panels/modes/modes-dialog';
import { NewMazeDialog } from '../panels/new-maze/new-maze-dialog';
import { DrawDialog, ResizeDialog } from '../panels/new-maze/sheet-dialogs';
import { BackupsDialog } from '../panels/records/backups-dialog';
import { ContinueDialog } from '../panels/records/continue-dialog';
import { LibraryDialog } from '../panels/records/library-dialog';
import { PlayersDialog } from '../panels/records/players-dialog';
import { ScoresDialog } from '../panels/records/scores-dialog';
import type { DialogId } from '../shell/panel-stack';
import { Messages } from '../widgets/messages';
import { ShellContext } from '../widgets/shell-context';
import type { Page } from './app';

const DIALOGS: Readonly<Record<DialogId, () => VNode>> = {
  modes: ModesDialog,
  puzzles: CampaignDialog,
  dailies: DailiesDialog,
  newMaze: NewMazeDialog,
  draw: DrawDialog,
  resize: ResizeDialog,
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
export function Screen({ app }: { app: Page }): VNode {
  const play = app.stage.activityOf(Play);
  const race = app.stage.activityOf(Race);
  const making = app.stage.activityOf(Making);
  const preview = app.stage.activityOf(ImportPreview);
  const picture = preview?.pictureCamera && preview.reading.latest.value.picture;
  const mouse = app.stage.activityOf(MouseWatch);
  const editor = app.stage.activityOf(Editor);
  const Dialog = app.panels.dialog.value && DIALOGS[app.panels.dialog.value];
  return (
    // Texts are not signals, so a new language builds the screen afresh.
    <AppContext.Provider key={app.language.value} value={app}>
      <ShellContext.Provider value={app}>
        <h1 class="unseen">{t('host.title')}</h1>
        {play && <GamePanels key={play} play={play} />}
        {app.director.setup.value?.level === 1 && app.preferences.get('invite') && !app.stage.isAside && <Invitation />}
        {race && <RaceCard key={race} race={race} />}
        {making && <MakingCard key={making} making={making} />}
        {preview && picture && <PicturePane key={preview.tools} preview={preview} picture={picture} />}
        {preview && <ImportPrompt preview={preview} />}
        {preview && <ImportCard key={preview} preview={preview} />}
        {editor && <Toolbox key={editor} editor={editor} />}
        {mouse && <MouseCard key={mouse} watch={mouse} />}
        <TopBar />
        <BottomBar />
        {Dialog ? <Dialog /> : <Messages />}
        <Speech app={app} />
        <div class="drop-hint">{t('hud.drop')}</div>
      </ShellContext.Provider>
    </AppContext.Provider>
  );
}

function GamePanels({ play }: { play: Play }): VNode {
  if (play instanceof Trial) return <TrialPanels trial={play} />;
  if (play instanceof PuzzlePlay) return <PuzzlePanels play={play} />;
  return play instanceof FloorPlay ? <FloorPanels play={play} /> : <PlayPanels play={play} />;
}

function Speech({ app }: { app: Page }): VNode {
  const speech = app.narrator.speech.value;
  return (
    <div class="unseen" aria-live="assertive" data-testid="speech">
      <p key={speech}>{speech.text}</p>
    </div>
  );
}
