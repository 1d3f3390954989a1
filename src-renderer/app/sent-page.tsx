import '../sent/sent.css';
import { render } from 'preact';
import { chooseLanguage } from '#shared/text/languages';
import { localiseNumbers } from '#shared/text/translate';
import { Narrator } from '../activities/play/narrator';
import { Board } from '../board/board';
import { FrameLoop } from '../board/frame-loop';
import { commandsOfSentPage } from '../navigation/commands';
import { keepTryWhenHidden, keptTry } from '../sent/kept-try';
import { readSentGame } from '../sent/read-game';
import { SentPlay } from '../sent/sent-play';
import { SentScreen, titleOfSent } from '../sent/sent-screen';
import { servicesOfSentPage } from '../sent/services';
import { CommandRunner } from '../shell/commands';
import { ShellContext } from '../widgets/shell-context';
import { Speech } from '../widgets/speech';
import { followAppearance } from './appearance';
import { connectBoard, followAttention } from './input';

/* The entry of the HTML file that plays one maze. If it cannot start, the file's own advice stays on the screen. */

async function start(boardHost: HTMLElement, screenHost: HTMLElement): Promise<void> {
  // A copy that a browser has saved still holds what was on the screen then.
  boardHost.replaceChildren();
  const frames = new FrameLoop();
  const [{ sent, maze }, board] = await Promise.all([
    readSentGame(),
    Board.create(boardHost, frames, { webGl: false }),
  ]);
  const services = servicesOfSentPage(board, chooseLanguage('system', [...navigator.languages, sent.language]));
  const narrator = new Narrator(services);
  const commands = new CommandRunner(commandsOfSentPage(), { ...services, narrator });
  followAppearance(services, boardHost);
  connectBoard(services, commands, frames, boardHost);
  followAttention(services);
  services.stage.present(new SentPlay(services, sent, maze, keptTry(sent, maze)));
  keepTryWhenHidden(() => (services.stage.activityOf(SentPlay) as SentPlay).game.run);
  document.title = titleOfSent(sent);
  screenHost.replaceChildren();
  render(
    <ShellContext.Provider value={{ ...services, commands }}>
      <SentScreen />
      <Speech narrator={narrator} />
    </ShellContext.Provider>,
    screenHost,
  );
}

localiseNumbers(true);
void start(document.getElementById('board') as HTMLElement, document.getElementById('screen') as HTMLElement);
