import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from '#shared/util/attempt';

export interface Arguments {
  readonly file?: string;
  readonly edit?: true;
  readonly dataDir?: string;
}

const DATA_DIR = '--data-dir';

/** Linux file managers may pass a URL. One that names no local file is kept, to be reported as missing. */
function toPath(word: string): string {
  return attempt(() => (word.startsWith('file://') ? fileURLToPath(word) : resolve(word))) ?? word;
}

/** Ignores Chromium's flags. When run as `electron FOLDER`, the first argument that is not a flag is the app itself. */
export function parseArguments(argv: readonly string[], runFromFolder: boolean): Arguments {
  const plain: string[] = [];
  let dataDir: string | undefined;
  for (let at = 1; at < argv.length; at++) {
    const word = argv[at];
    if (word === DATA_DIR) dataDir = argv[++at];
    else if (word.startsWith(`${DATA_DIR}=`)) dataDir = word.slice(DATA_DIR.length + 1);
    else if (!word.startsWith('-')) plain.push(word);
  }
  const file = plain.at(runFromFolder ? 1 : 0);
  return {
    file: file === undefined ? undefined : toPath(file),
    dataDir,
    ...(argv.includes('--edit') && { edit: true }),
  };
}
