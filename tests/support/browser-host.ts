import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const BUILT_CLI = resolve(import.meta.dirname, '../../out/cli/mazewright.cjs');

export interface HostOptions {
  readonly file?: string;
  /** What its standard input holds. */
  readonly input?: string;
  /** Kept afterwards. Without it the host gets a temporary folder. */
  readonly dataDir?: string;
  /** The flags of `play` that choose and open the window. */
  readonly flags?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** Another copy of the built program. */
  readonly cli?: string;
  readonly nodeFlags?: readonly string[];
  /** A program to run on the file with `mouse --watch`, in place of `play`. */
  readonly mouse?: readonly string[];
}

export interface RunningHost {
  readonly url: string;
  readonly pid: number;
  /** The exit status; null if a signal ended the process. */
  readonly exited: Promise<number | null>;
  stderr(): string;
  stop(): Promise<void>;
}

/** Runs the built `mazewright play` and waits for its address. */
export async function startHost(options: HostOptions = {}): Promise<RunningHost> {
  const { file, flags = ['--browser', '--no-open'], cli = BUILT_CLI, nodeFlags = [] } = options;
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), 'mazewright-data-'));
  const [command, ...last] = options.mouse ? ['mouse', '--watch', '--', ...options.mouse] : ['play'];
  const args = [...nodeFlags, cli, command, ...(file ? [file] : []), ...flags, '--data-dir', dataDir, ...last];
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...options.env },
    stdio: 'pipe',
  });
  child.stdin.end(options.input);
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr += text;
  });
  const exited = new Promise<number | null>((done) => {
    child.once('close', (status) => {
      if (options.dataDir === undefined) rmSync(dataDir, { recursive: true, force: true });
      done(status);
    });
  });
  const url = await new Promise<string>((done, fail) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      // A mouse's report comes first.
      if (!options.mouse || line.startsWith('http')) done(line);
    });
    child.once('error', fail);
    void exited.then((status) => fail(new Error(`The host ended with status ${status}: ${stderr}`)));
  });
  return {
    url,
    pid: child.pid as number,
    exited,
    stderr: () => stderr,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
