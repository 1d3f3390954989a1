import { type ErrorCode, UserError } from '#shared/text/user-error';
import { MazeError } from './maze-error';

/** Like the `import.ask.*` errors, these can be resolved by passing an option to `read`. */
const OTHER_QUESTIONS: readonly ErrorCode[] = [
  'import.choosePage',
  'drawn.unclear',
  'drawn.stray',
  'drawn.axes',
  'drawn.strokes',
];

/** The readers' messages name console flags. This maps each flag to the library's option. */
const OPTION_FOR_FLAG: Readonly<Record<string, string>> = {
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
const CONSOLE_FLAG = new RegExp(`(?:${Object.keys(OPTION_FOR_FLAG).join('|')})(?![\\w-])`, 'g');

/** Converts a reader's `UserError` to a `MazeError`. Any other error is a bug and is returned unchanged. */
export function toReadError(error: unknown): unknown {
  if (!(error instanceof UserError)) return error;
  const isQuestion = error.code.startsWith('import.ask.') || OTHER_QUESTIONS.includes(error.code);
  const message = error.message.replace(CONSOLE_FLAG, (word) => OPTION_FOR_FLAG[word]);
  return new MazeError(isQuestion ? 'needs-answer' : 'cannot-read', message);
}
