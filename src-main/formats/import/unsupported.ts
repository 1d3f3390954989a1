import { UserError } from '#shared/text/user-error';
import type { Source } from '../reader';

const HEAD_BYTES = 512;

/** File signatures, in hexadecimal. */
const BINARY_KINDS: readonly (readonly [kind: string, advice: 'picture' | 'photograph' | 'archive', head: RegExp])[] = [
  ['TIFF', 'picture', /^(49492a00|4d4d002a)/],
  ['HEIC/AVIF', 'photograph', /^0000.{4}66747970(6865|6d69|6176)/],
  ['ZIP', 'archive', /^504b0304/],
  ['gzip', 'archive', /^1f8b08/],
  ['7z', 'archive', /^377abcaf/],
  ['RAR', 'archive', /^526172211a/],
];

/** Gives a helpful error for file types that people may try, but that cannot be read. */
export function refuseOtherKinds({ bytes, utf8 }: Source, name: string): void {
  const hex = Buffer.from(bytes.subarray(0, 16)).toString('hex');
  for (const [kind, advice, head] of BINARY_KINDS) {
    if (head.test(hex)) throw new UserError(`import.other.${advice}`, { name, kind });
  }
  const text = utf8.toString('utf8', 0, HEAD_BYTES).trimStart();
  if (/^version [\d.]+\s+\d+\s+\S+\.map\s/i.test(text)) throw new UserError('import.other.scenario', { name });
}
