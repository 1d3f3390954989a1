import type { JobId, MazeId } from '#shared/game/ids';
import type { NamedBytes, Reading } from '#shared/ipc/exchange';
import { MAX_GAME_FILE_BYTES } from '#shared/maze/limits';
import { UserError } from '#shared/text/user-error';
import type { Client } from './client';

/** Reads a maze that the player has chosen. Null if they back out after all. */
export type Opening = (job: JobId) => Promise<Reading | null>;

export interface FileAccess {
  choose(): Promise<Opening | undefined>;
  /** Resolves to the file's name, or to undefined if the player backs out. */
  save(maze: MazeId, askForPath: boolean): Promise<string | undefined>;
}

export function fileAccessFor(client: Client): FileAccess {
  return client.host === 'electron' ? new NativeFiles(client) : new BrowserFiles(client);
}

/** For a file that the page itself was handed. */
export function openingOf(client: Client, file: File): Opening {
  return async (job) => client.call('maze.decode', { job, file: await readFile(file) });
}

export async function readFile(file: File): Promise<NamedBytes> {
  const { name, size } = file;
  if (size > MAX_GAME_FILE_BYTES) throw new UserError('file.tooBig', { name, limit: MAX_GAME_FILE_BYTES / 2 ** 20 });
  try {
    return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new UserError('unreadableDrop', { name });
  }
}

class NativeFiles implements FileAccess {
  constructor(private readonly client: Client) {}

  async choose(): Promise<Opening> {
    return (job) => this.client.call('file.open', { job });
  }

  async save(maze: MazeId, askForPath: boolean): Promise<string | undefined> {
    return (await this.client.call('file.save', { maze, askForPath }))?.name;
  }
}

/** Gives the browser time to read the bytes before they are released. */
const DOWNLOAD_GRACE_MS = 60_000;

class BrowserFiles implements FileAccess {
  constructor(private readonly client: Client) {}

  async choose(): Promise<Opening | undefined> {
    const file = await pickFile();
    return file && openingOf(this.client, file);
  }

  async save(maze: MazeId): Promise<string> {
    const { name, bytes } = await this.client.call('maze.encode', { maze });
    download(name, bytes);
    return name;
  }
}

export async function pickFile(accept = ''): Promise<File | undefined> {
  return (await pickFiles(accept, false)).at(0);
}

/** Empty if the player backs out. */
export function pickFiles(accept: string, multiple = true): Promise<File[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
    input.onchange = input.oncancel = () => resolve(Array.from(input.files ?? []));
    input.click();
  });
}

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}
