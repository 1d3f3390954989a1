import type { Maze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { attempt } from '#shared/util/attempt';
import { MazeFileReader } from '../maze-file/reader';
import type { MazeReader, ReadOptions, Source } from '../reader';
import { zlib } from '../zlib';
import { MAZE_MARK } from './html-writer';

/** A browser's copy of a page is larger than the page that we wrote. */
const MAX_BYTES = 16 * 2 ** 20;
const HEAD_BYTES = 16_384;
/** After any comments and XML declaration: the start of a document, or the header of a browser's MHTML archive. */
const HTML_START =
  /^\s*(?:<(?:!--|\?)[^>]*>\s*)*(?:<(?:!doctype\s+html|html|head|body|meta|title|script)\b|From: <Saved by)/i;

export function isHtml({ utf8 }: Source): boolean {
  return HTML_START.test(utf8.toString('latin1', 0, HEAD_BYTES));
}

/** Takes the `.maze` file out of a page that Mazewright wrote. It only searches the text, and runs nothing. */
export class HtmlReader implements MazeReader {
  readonly id = 'html';
  readonly summary = 'A page that Mazewright wrote. Its maze is read, and nothing in it is run.';
  readonly maxBytes = MAX_BYTES;

  recognises(source: Source): boolean {
    return isHtml(source) && unfolded(source.utf8.subarray(0, HEAD_BYTES)).includes(MAZE_MARK);
  }

  read({ utf8 }: Source, options: ReadOptions): Maze {
    const [, rest] = unfolded(utf8).split(MAZE_MARK, 2);
    if (rest === undefined) throw new UserError('import.other.page', { name: options.name });
    // Node skips the line ends and spaces that mail may have put into the base64.
    const packed = Buffer.from(rest.split(']', 1)[0], 'base64');
    const file = attempt(() => zlib().inflateSync(packed, { maxOutputLength: MAX_BYTES }));
    if (!file) throw new UserError('import.other.damagedPage', { name: options.name });
    return new MazeFileReader().read({ bytes: file, utf8: file }, options);
  }
}

/** Joins the lines that quoted-printable has split, as in an MHTML archive. */
function unfolded(file: Buffer): string {
  return file.toString('latin1').replace(/=\r?\n/g, '');
}
