import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { systemCode } from '../files/system-error';
import type { Dialogue, Ending } from './dialogue';
import { MAX_LOG_BYTES, MAX_UNREAD_BYTES, MEGABYTE, SHOWN_LOG_BYTES } from './limits';
import { ProcessFamily } from './process-family';
import { type Program, startProgram } from './program';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const SURVEY_MS = 100;
/** How long to wait for output after the program exits, in case a surviving child keeps its pipes open. */
const DRAIN_MS = 1000;
const LINE_FEED = 10;

interface Log {
  write(text: Uint8Array | string): unknown;
}

/** Runs a mouse program, enforces the time and output limits, and kills every process that it started. */
export class Supervisor {
  private readonly timers: NodeJS.Timeout[] = [];
  private family: ProcessFamily | undefined;
  private logged = 0;
  private logEndsLine = true;

  constructor(
    private readonly dialogue: Dialogue,
    private readonly log: Log,
  ) {}

  async run(command: string, args: readonly string[]): Promise<Ending> {
    // Listen before spawning. The program has its own process group, so only we can stop it on Ctrl+C.
    for (const signal of STOP_SIGNALS) process.on(signal, this.interrupt);
    process.on('exit', this.endFamily);
    try {
      return await this.attend(await this.start(command, args));
    } finally {
      this.endFamily();
      for (const timer of this.timers) clearTimeout(timer);
      for (const signal of STOP_SIGNALS) process.off(signal, this.interrupt);
      process.off('exit', this.endFamily);
      if (!this.logEndsLine) this.log.write('\n');
    }
  }

  private async start(command: string, args: readonly string[]): Promise<Program> {
    try {
      const program = startProgram(command, args);
      const { child } = program;
      if (child.pid !== undefined) this.family = new ProcessFamily(child.pid);
      await once(child, 'spawn');
      return program;
    } catch (error) {
      const code = systemCode(error) ?? String(error);
      const cause = code === 'ENOENT' ? 'notFound' : code === 'EACCES' ? 'notRunnable' : 'notStarted';
      throw new UserError(`mouse.${cause}`, { command, code });
    }
  }

  private async attend({ child, stdin, stdout, stderr }: Program): Promise<Ending> {
    const { dialogue } = this;
    const { idle, time } = dialogue.limits;
    const patience = this.after(idle * 1000, () => this.stop({ cause: 'idle', detail: idle }));
    this.after(time * 1000, () => this.stop({ cause: 'time', detail: time }));
    this.timers.push(setInterval(() => this.family?.survey(), SURVEY_MS));
    // A program may close its input, or end with answers unread.
    stdin.on('error', () => {});
    stderr.on('data', (bytes: Buffer) => this.passOn(bytes));
    stdout.once('data', () => this.family?.survey());
    stdout.setEncoding('utf8').on('data', (text: string) => {
      if (dialogue.ending) return;
      const { moves } = dialogue.mouse;
      const answers = dialogue.hear(text);
      if (dialogue.mouse.moves > moves) patience.refresh();
      if (dialogue.ending) this.endFamily();
      else if (stdin.writableLength > MAX_UNREAD_BYTES) this.stop({ cause: 'unread' });
      else if (answers && stdin.writable) stdin.write(answers);
    });
    const drained = Promise.allSettled([once(stdout, 'close'), once(stderr, 'close')]);
    await once(child, 'exit');
    for (const timer of this.timers) clearTimeout(timer);
    this.endFamily();
    await Promise.race([drained, new Promise<void>((resolve) => this.after(DRAIN_MS, resolve))]);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    dialogue.hearEnd();
    return dialogue.ending ?? endingOf(child);
  }

  private passOn(bytes: Buffer): void {
    const room = SHOWN_LOG_BYTES - this.logged;
    this.logged += bytes.length;
    if (this.logged > MAX_LOG_BYTES) this.stop({ cause: 'log', detail: MAX_LOG_BYTES / MEGABYTE });
    if (room < 0) return;
    this.log.write(bytes.subarray(0, room));
    this.logEndsLine = bytes.length > room || bytes.at(-1) === LINE_FEED;
    if (bytes.length > room) this.log.write(`\n${t('mouse.logCut', { limit: SHOWN_LOG_BYTES / MEGABYTE })}\n`);
  }

  private after(milliseconds: number, action: () => void): NodeJS.Timeout {
    const timer = setTimeout(action, milliseconds);
    this.timers.push(timer);
    return timer;
  }

  private stop(ending: Ending): void {
    this.dialogue.ending ??= ending;
    this.endFamily();
  }

  private readonly interrupt = (signal: NodeJS.Signals): void => this.stop({ cause: 'interrupted', detail: signal });

  private readonly endFamily = (): void => {
    this.family?.end();
    this.family = undefined;
  };
}

function endingOf({ exitCode, signalCode }: ChildProcess): Ending {
  if (signalCode) return { cause: 'killed', detail: signalCode };
  return exitCode ? { cause: 'failed', detail: exitCode } : { cause: 'finished' };
}
