import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';

export interface Program {
  readonly child: ChildProcess;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

interface Pipe {
  readonly reader: number;
  readonly writer: number;
}

/** Starts the program without a shell and, except on Windows, as the leader of a new process group. */
export function startProgram(command: string, args: readonly string[]): Program {
  const options = { detached: process.platform !== 'win32', windowsHide: true };
  const pipes = process.platform === 'win32' ? undefined : makePipes();
  if (!pipes) {
    const child = spawn(command, args, options);
    return { child, stdin: child.stdin, stdout: child.stdout, stderr: child.stderr };
  }
  const [input, output, log] = pipes;
  const stdio = [input.reader, output.writer, log.writer];
  const child = spawn(command, args, { ...options, stdio });
  for (const end of stdio) closeSync(end);
  const readerOf = ({ reader }: Pipe): Readable => new Socket({ fd: reader, writable: false });
  const stdin = new Socket({ fd: input.writer, readable: false });
  return { child, stdin, stdout: readerOf(output), stderr: readerOf(log) };
}

/**
 * Makes real pipes. Node's default sockets cannot be opened as /dev/stdin, which mms's JavaScript template does.
 * Returns undefined if that fails, and the caller then uses sockets, which suit most programs.
 */
function makePipes(): Pipe[] | undefined {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'mazewright-mouse-'));
    const paths = ['in', 'out', 'log'].map((name) => `${folder}/${name}`);
    return spawnSync('mkfifo', paths, { stdio: 'ignore' }).status === 0 ? paths.map(openPipe) : undefined;
  } catch {
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

function openPipe(path: string): Pipe {
  // The program needs blocking ends, but opening one waits for the other. A non-blocking reader avoids that wait.
  const temporaryReader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  const reader = openSync(path, constants.O_RDONLY);
  closeSync(temporaryReader);
  return { reader, writer };
}
