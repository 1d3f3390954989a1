import { type ErrorCode, UserError } from '#shared/text/user-error';
import { MazeError } from './maze-error';

/** An option answers these as it does the judge's questions, though they come with no maze to show. */
const OTHER_QUESTIONS: readonly ErrorCode[] = [
  'import.choosePage',
  'drawn.unclear',
  'drawn.stray',
  'drawn.axes',
  'drawn.strokes',
];

/** The readers word their messages for the console. These are the same things in the library's words. */
const WORDS: Readonly<Record<string, string>> = {
  '--start-pixel': 'startPixel',
  '--exit-pixel': 'exitPixel',
  '--start': '"start"',
  '--exit': '"exit"',
  '--no-invert': 'invert: false',
  '--invert': 'invert: true',
  '--thin': '"thin"',
  '--page': '"page"',
  '--from-format': '"format"',
  '--axes xy': "axes: 'xy'",
  '--axes yx': "axes: 'yx'",
  '--wall-char': 'symbols.wall',
  '--floor-char': 'symbols.floor',
  '--start-char': 'symbols.start',
  '--exit-char': 'symbols.exit',
  'X,Y': '[x, y]',
};
const CONSOLE_WORD = new RegExp(`(?:${Object.keys(WORDS).join('|')})(?![\\w-])`, 'g');

/** A reader's question or refusal as the library throws it. Any other error is a fault, and stays as it is. */
export function publishedByReader(error: unknown): unknown {
  if (!(error instanceof UserError)) return error;
  const isQuestion = error.code.startsWith('import.ask.') || OTHER_QUESTIONS.includes(error.code);
  const message = error.message.replace(CONSOLE_WORD, (word) => WORDS[word]);
  return new MazeError(isQuestion ? 'needs-answer' : 'cannot-read', message);
}
