import type { Command } from 'commander';
import { importFile, READERS } from '#main/convert/readers';
import { readLimited, readStreamLimited } from '#main/files/read-file';
import type { Imported, ReadOptions } from '#main/formats/reader';
import { MONSTER_DENSITIES } from '#shared/game/levels';
import { AXES, type ImportOptions, MAX_PAGE } from '#shared/ipc/exchange';
import { MAX_CONSOLE_SIDE } from '#shared/maze/limits';
import type { Maze } from '#shared/maze/maze';
import { formatNameOf } from '#shared/text/format';
import { textOf } from '#shared/text/remark';
import { t } from '#shared/text/translate';
import { oneOf, point, wholeNumber } from '../usage/flag-values';
import type { HelpRow, HelpSection } from '../usage/help';
import { protectInputs, recordStandardInput } from './input-guard';
import { withStatus } from './progress';
import { isStandardInput, printMessage, STANDARD_STREAM } from './standard-streams';

/** Enough for the largest maze, even with many monsters or saved as UTF-16. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;

export interface InputFlags extends Omit<ImportOptions, 'format' | 'symbols'> {
  readonly fromFormat?: string;
  readonly wallChar?: string;
  readonly floorChar?: string;
  readonly startChar?: string;
  readonly exitChar?: string;
}

export function declareInput(parser: Command): void {
  const known = MONSTER_DENSITIES.join(', ');
  parser
    .option('--from-format <NAME>', t('importing.flag.format'), oneOf('--from-format', READERS.ids))
    .option('--invert', t('importing.flag.invert'))
    .option('--no-invert', t('importing.flag.noInvert'))
    .option('--thin', t('importing.flag.thin'))
    .option('--start <X,Y>', t('importing.flag.start'), point('--start'))
    .option('--exit <X,Y>', t('importing.flag.exit'), point('--exit'))
    .option('--start-pixel <X,Y>', t('importing.flag.startPixel'), point('--start-pixel'))
    .option('--exit-pixel <X,Y>', t('importing.flag.exitPixel'), point('--exit-pixel'))
    .option('--page <N>', t('importing.flag.page'), wholeNumber('--page', 1, MAX_PAGE))
    .option('--wall-char <CHARS>', t('drawn.flag.wall'))
    .option('--floor-char <CHARS>', t('drawn.flag.floor'))
    .option('--start-char <CHARS>', t('drawn.flag.start'))
    .option('--exit-char <CHARS>', t('drawn.flag.exit'))
    .option('--axes <ORDER>', t('drawn.flag.axes'), oneOf('--axes', AXES))
    .option('--hazards <AMOUNT>', t('importing.flag.hazards', { known }), oneOf('--hazards', MONSTER_DENSITIES));
}

export function readerListing(): HelpSection {
  const rows = READERS.entries.map((reader): HelpRow => [reader.id, formatNameOf('readers', reader)]);
  return { heading: t('importing.heading'), rows };
}

export async function loadMaze(...given: Parameters<typeof loadFile>): Promise<Maze> {
  return (await loadFile(...given)).maze;
}

/** Prints what the reader assumed, except about ends that the caller replaces anyway. */
export async function loadFile(
  path: string,
  { fromFormat: format, invert, thin, start, exit, startPixel, exitPixel, page, hazards, axes, ...flags }: InputFlags,
  replacedEnds: ReadOptions['replacedEnds'] = {},
): Promise<Imported & { readonly bytes: Uint8Array }> {
  const piped = isStandardInput(path);
  const name = piped ? t('terminal.stdin') : path;
  const bytes = await (piped
    ? readStreamLimited(process.stdin, name, MAX_FILE_BYTES)
    : readLimited(path, MAX_FILE_BYTES));
  if (piped) recordStandardInput();
  // Refuses `solve FILE >> FILE`, which would append the answer to the maze.
  protectInputs(STANDARD_STREAM);
  const symbols = { wall: flags.wallChar, floor: flags.floorChar, start: flags.startChar, exit: flags.exitChar };
  const ends = { start, exit, startPixel, exitPixel, replacedEnds };
  const options = { name, maxSide: MAX_CONSOLE_SIDE, format, invert, thin, page, hazards, symbols, axes, ...ends };
  const imported = await withStatus(t('terminal.reading'), bytes.length, () => importFile(bytes, options));
  for (const remark of imported.provenance.remarks) {
    const [, end] = /^importing\.(start|exit)\./.exec(remark.key) ?? [];
    if (!((end === 'start' || end === 'exit') && replacedEnds[end])) printMessage(textOf(remark));
  }
  return { ...imported, bytes };
}
