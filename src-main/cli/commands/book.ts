import { extname, resolve } from 'node:path';
import type { Command } from 'commander';
import { readLimited } from '#main/files/read-file';
import { makeBook } from '#main/print/book/book';
import { readOwnPicture } from '#main/print/book/own-picture';
import { makeCover } from '#main/print/cover/cover';
import { missingCharacters } from '#main/print/pages/typeface';
import type { Bitmap } from '#shared/drawing/graphics';
import { MAX_FLOORS } from '#shared/grid/build';
import { MAX_GAME_FILE_BYTES } from '#shared/maze/limits';
import type { MazeData } from '#shared/maze/maze';
import { freshSeed } from '#shared/maze/seed';
import {
  AGES,
  type Age,
  BOOK_GRIDS,
  BOOK_LIMITS,
  type BookOrder,
  MAZES_PER_PAGE,
  PRESETS,
  PUZZLE_GRADES,
  THEMES,
} from '#shared/print/book';
import { COVER_DESIGNS, type CoverOrder, STOCKS } from '#shared/print/cover';
import { PAPERS, type Paper, PRINT_AS } from '#shared/print/export-options';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { loadArtFolder } from '../io/art-folder';
import { loadMaze } from '../io/maze-input';
import { checkTarget, writeOutput } from '../io/maze-output';
import { withProgress } from '../io/progress';
import { printMessage, STANDARD_STREAM } from '../io/standard-streams';
import { oneOf, path, type ValueParser, wholeNumber } from '../usage/flag-values';
import type { HelpRow } from '../usage/help';
import { type ConsoleCommand, ExitStatus } from './command';

const DEFAULTS = { count: 30, paper: 'a4', perPage: 1 } as const;
/** The oldest age that each preset is for. */
const OLDEST: Readonly<Record<Age, number>> = { '3-5': 5, '6-8': 8, '9-12': 12, teens: 17, adults: 120 };

/** The flags are the fields of the order, except that pictures and mazes are given as paths. */
type BookFlags = Partial<Omit<BookOrder, 'cover' | 'include' | 'art' | 'startPicture' | 'finishPicture'>> &
  Pick<BookOrder, 'shapes' | 'answers'> &
  CoverOrder & {
    readonly output?: string;
    readonly cover?: string;
    readonly include?: readonly string[];
    readonly art?: string;
    readonly startPicture?: string;
    readonly finishPicture?: string;
  };

export class BookCommand implements ConsoleCommand {
  readonly name = 'book';

  declare(parser: Command): void {
    const { count, side } = BOOK_LIMITS;
    const papers = { known: PAPERS.join(', '), initial: DEFAULTS.paper };
    const perPage = { known: MAZES_PER_PAGE.join(', '), initial: DEFAULTS.perPage };
    const grades = { known: PUZZLE_GRADES.join(', ') };
    const counts = { ...count, initial: DEFAULTS.count };
    const addPath = (file: string, earlier: string[] = []): string[] => [...earlier, path('--include')(file)];
    const parsePerPage = (value: string): number => Number(oneOf('--per-page', MAZES_PER_PAGE.map(String))(value));
    const width = (flag: string): ValueParser<number> => wholeNumber(flag, side.min, side.max);
    parser
      .description(t('printing.book.about'))
      .option('-o, --output <FILE>', t('printing.book.output'), path('-o'))
      .option('--title <TEXT>', t('printing.book.title', { initial: t('printing.page.title') }))
      .option('-n, --count <N>', t('printing.book.mazes', counts), wholeNumber('--count', 0, count.max))
      .option('--age <AGE>', t('printing.book.age', { known: AGES.join(', ') }), parseAge)
      .option('--puzzles <GRADE>', t('printing.book.puzzles', grades), oneOf('--puzzles', PUZZLE_GRADES))
      .option('--paper <SIZE>', t('printing.book.paper', papers), oneOf<Paper>('--paper', PAPERS))
      .option('--bound', t('printing.book.bound'))
      .option('--cover <FILE>', t('cover.help.cover'), path('--cover'))
      .option(
        '--design <NAME>',
        t('cover.help.design', { known: COVER_DESIGNS.join(', ') }),
        oneOf('--design', COVER_DESIGNS),
      )
      .option('--stock <PAPER>', t('cover.help.stock', { known: STOCKS.join(', ') }), oneOf('--stock', STOCKS))
      .option('--author <NAME>', t('printing.book.author'))
      .option('--theme <NAME>', t('printing.book.theme', { known: THEMES.join(', ') }), oneOf('--theme', THEMES))
      .option('--preset <NAME>', t('printing.book.preset'), oneOf('--preset', PRESETS))
      .option('--art <FOLDER>', t('printing.book.art'), path('--art'))
      .option('--start-picture <FILE>', t('printing.book.startPicture'), path('--start-picture'))
      .option('--finish-picture <FILE>', t('printing.book.finishPicture'), path('--finish-picture'))
      .option('--text <WORD>', t('printing.book.text'))
      .option('--include <FILE>', t('printing.book.include'), addPath)
      .option('--print-as <KIND>', t('exporting.help.printAs'), oneOf('--print-as', PRINT_AS))
      .option('--per-page <N>', t('printing.book.perPage', perPage), parsePerPage)
      .option('--first-width <N>', t('printing.book.firstWidth', side), width('--first-width'))
      .option('--last-width <N>', t('printing.book.lastWidth', side), width('--last-width'))
      .option('--grid <KIND>', t('printing.book.grid', { known: BOOK_GRIDS.join(', ') }), oneOf('--grid', BOOK_GRIDS))
      .option('--weave <PERCENT>', t('printing.book.weave'), wholeNumber('--weave', 0, 100))
      .option('--floors <N>', t('printing.book.floors', { max: MAX_FLOORS }), wholeNumber('--floors', 1, MAX_FLOORS))
      .option('-S, --seed <SEED>', t('printing.book.seed'))
      .option('-A, --generator <NAME>', t('printing.book.generator'), (value) => value.toLowerCase())
      .option('--no-shapes', t('printing.book.noShapes'))
      .option('--no-answers', t('printing.book.noAnswers'))
      .option('--no-codes', t('printing.book.noCodes'))
      .option('--no-dots', t('printing.book.noDots'))
      .option('--no-headings', t('printing.book.noHeadings'));
  }

  examples(): HelpRow[] {
    return [
      ['mazewright book -o book.pdf', t('printing.book.example.plain')],
      ['mazewright book --title Autumn --paper letter --per-page 4 -o class.pdf', t('printing.book.example.custom')],
      ['mazewright book --preset pictures --age 5 -n 48 -o book.pdf', t('printing.book.example.pictures')],
      ['mazewright book --grid mixed -o book.pdf', t('printing.book.example.mixed')],
      ['mazewright book --age 6-8 --paper 8x10 --bound -o inside.pdf', t('printing.book.example.bound')],
      ['mazewright book --puzzles mixed --per-page 2 -o puzzles.pdf', t('printing.book.example.puzzles')],
      ['mazewright book -n 0 --include level.maze --include hard.maze -o own.pdf', t('printing.book.example.own')],
    ];
  }

  async run(parsed: Command): Promise<number> {
    const {
      output = STANDARD_STREAM,
      include = [],
      art,
      startPicture,
      finishPicture,
      cover,
      design,
      stock,
      ...flags
    } = parsed.opts<BookFlags>();
    await checkPdfTarget(output);
    if (cover !== undefined) {
      if (!flags.bound) throw new UserError('book.coverUnbound');
      if (resolve(cover) === resolve(output)) throw new UserError('book.sameFile');
      await checkPdfTarget(cover);
    } else if (design ?? stock) throw new UserError('book.noCover', { flag: design ? '--design' : '--stock' });
    if (flags.author !== undefined && !flags.bound) throw new UserError('book.authorUnbound');
    const mazes: MazeData[] = [];
    for (const file of include) mazes.push((await loadMaze(file, {})).data);
    const order: BookOrder = {
      ...DEFAULTS,
      title: '',
      seed: freshSeed(),
      ...flags,
      cover: { design, stock },
      include: mazes,
      art: art === undefined ? undefined : await loadArtFolder(art),
      startPicture: await loadPicture(startPicture),
      finishPicture: await loadPicture(finishPicture),
    };
    const pdf = withProgress(t('printing.book.working'), ({ progress }) => makeBook(order, progress));
    const characters = missingCharacters(mazes.map(({ name = '' }) => name).join(' '));
    if (characters) printMessage(t('printing.drops.characters', { characters }));
    if (flags.seed === undefined) printMessage(t('terminal.generate.freshSeed', { seed: order.seed }));
    await writeOutput(output, [pdf]);
    if (cover !== undefined) await writeOutput(cover, [makeCover(order)]);
    return ExitStatus.Done;
  }
}

async function checkPdfTarget(file: string): Promise<void> {
  const extension = extname(file).toLowerCase();
  if (extension !== '' && extension !== '.pdf') throw new UserError('export.notPdf', { extension });
  await checkTarget(file, 'pdf');
}

async function loadPicture(file?: string): Promise<Bitmap | undefined> {
  return file === undefined ? undefined : readOwnPicture(await readLimited(file, MAX_GAME_FILE_BYTES), file);
}

/** Takes the name of a preset, or an age in years. */
function parseAge(value: string): Age {
  const byYears = /^\d+$/.test(value) ? AGES.find((age) => Number(value) <= OLDEST[age]) : undefined;
  return byYears ?? oneOf('--age', AGES)(value);
}
