import { extname } from 'node:path';
import type { Command } from 'commander';
import { MAX_FLOORS } from '../../../src-shared/grid/build';
import { freshSeed } from '../../../src-shared/maze/seed';
import {
  BOOK_GRIDS,
  BOOK_LIMITS,
  type BookOrder,
  MAZES_PER_PAGE,
  type MazesPerPage,
  PAPERS,
  type Paper,
} from '../../../src-shared/print/book';
import { t } from '../../../src-shared/text/translate';
import { UserError } from '../../../src-shared/text/user-error';
import { makeBook } from '../../formats/book/book';
import { checkTarget, deliver } from '../io/maze-output';
import { withProgress } from '../io/progress';
import { STANDARD_STREAM, tell } from '../io/standard-streams';
import { oneOf, path, wholeNumber } from '../usage/flag-values';
import type { HelpRow, HelpSection } from '../usage/help';
import { type ConsoleCommand, ExitStatus } from './command';

const DEFAULTS = { count: 30, paper: 'a4', perPage: 1 } as const;
/** From cells that suit a crayon to cells of about 4 to 6 mm. */
const WIDTHS: Readonly<Record<MazesPerPage, readonly [first: number, last: number]>> = {
  1: [8, 30],
  2: [10, 34],
  4: [6, 18],
  6: [7, 20],
};

type BookFlags = Partial<BookOrder> & Pick<BookOrder, 'shapes' | 'answers'> & { readonly output?: string };

export class BookCommand implements ConsoleCommand {
  readonly name = 'book';

  declare(parser: Command): void {
    const { count, side } = BOOK_LIMITS;
    const papers = { known: PAPERS.join(', '), initial: DEFAULTS.paper };
    const perPage = { known: MAZES_PER_PAGE.join(', '), initial: DEFAULTS.perPage };
    parser
      .description(t('printing.book.about'))
      .option('-o, --output <FILE>', t('printing.book.output'), path('-o'))
      .option('--title <TEXT>', t('printing.book.title', { initial: t('printing.page.title') }))
      .option(
        '-n, --count <N>',
        t('printing.book.mazes', { ...count, initial: DEFAULTS.count }),
        wholeNumber('--count', count.min, count.max),
      )
      .option('--paper <SIZE>', t('printing.book.paper', papers), oneOf<Paper>('--paper', PAPERS))
      .option('--per-page <N>', t('printing.book.perPage', perPage), (value) =>
        Number(oneOf('--per-page', MAZES_PER_PAGE.map(String))(value)),
      )
      .option(
        '--first-width <N>',
        t('printing.book.firstWidth', side),
        wholeNumber('--first-width', side.min, side.max),
      )
      .option('--last-width <N>', t('printing.book.lastWidth', side), wholeNumber('--last-width', side.min, side.max))
      .option('--grid <KIND>', t('printing.book.grid', { known: BOOK_GRIDS.join(', ') }), oneOf('--grid', BOOK_GRIDS))
      .option('--weave <PERCENT>', t('printing.book.weave'), wholeNumber('--weave', 0, 100))
      .option('--floors <N>', t('printing.book.floors', { max: MAX_FLOORS }), wholeNumber('--floors', 1, MAX_FLOORS))
      .option('-S, --seed <SEED>', t('printing.book.seed'))
      .option('-A, --generator <NAME>', t('printing.book.generator'), (value) => value.toLowerCase())
      .option('--no-shapes', t('printing.book.noShapes'))
      .option('--no-answers', t('printing.book.noAnswers'));
  }

  helpSections(): HelpSection[] {
    return [];
  }

  examples(): HelpRow[] {
    return [
      ['mazewright book -o book.pdf', t('printing.book.example.plain')],
      ['mazewright book --title Autumn --paper letter --per-page 4 -o class.pdf', t('printing.book.example.custom')],
      ['mazewright book --grid mixed -o book.pdf', t('printing.book.example.mixed')],
    ];
  }

  async run(parsed: Command): Promise<number> {
    const { output = STANDARD_STREAM, ...flags } = parsed.opts<BookFlags>();
    const extension = extname(output).toLowerCase();
    if (extension !== '' && extension !== '.pdf') throw new UserError('export.notPdf', { extension });
    await checkTarget(output, 'pdf');
    const [first, last] = WIDTHS[flags.perPage ?? DEFAULTS.perPage];
    const firstWidth = flags.firstWidth ?? Math.min(first, flags.lastWidth ?? first);
    const order: BookOrder = {
      ...DEFAULTS,
      title: '',
      seed: freshSeed(),
      firstWidth,
      lastWidth: Math.max(last, firstWidth),
      ...flags,
    };
    const pdf = withProgress(t('printing.book.working'), ({ progress }) => makeBook(order, progress));
    if (flags.seed === undefined) tell(t('terminal.generate.freshSeed', { seed: order.seed }));
    await deliver(output, [pdf]);
    return ExitStatus.Done;
  }
}
