import type { Maze } from '#shared/maze/maze';
import { MAZE_IN_MESSAGE } from '#shared/maze/message';
import { UserError } from '#shared/text/user-error';
import { attempt } from '#shared/util/attempt';
import type { MazeReader, ReadOptions, Source } from '../reader';
import { zlib } from '../zlib';
import { dictionary, MAX_UNPACKED_FILE_BYTES } from './message';
import { MazeFileReader } from './reader';

const MAX_MESSAGE_BYTES = 64 * 1024;

export class MessageReader implements MazeReader {
  readonly id = 'message';
  readonly summary = 'A text that holds a maze as MAZE[…].';
  readonly maxBytes = MAX_MESSAGE_BYTES;

  recognises({ utf8 }: Source): boolean {
    return utf8.length <= MAX_MESSAGE_BYTES && utf8.includes('MAZE[') && !utf8.includes('"cells"');
  }

  read({ utf8 }: Source, options: ReadOptions): Maze {
    // A reply by mail quotes each line with >.
    const packed = Buffer.from(MAZE_IN_MESSAGE.exec(utf8.toString())?.[1].replace(/[\s>]/g, '') ?? '', 'base64');
    const file = attempt(() => zlib().inflateSync(packed, { dictionary, maxOutputLength: MAX_UNPACKED_FILE_BYTES }));
    if (!file) throw new UserError('message.damaged');
    return new MazeFileReader().read({ bytes: file, utf8: file }, options);
  }
}
