import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { systemCode } from '../files/system-error';
import type { Dialogue, StopReason } from './dialogue';
import { MAX_STDERR_BYTES, MAX_UNREAD_BYTES, MEGABYTE, SHOWN_STDERR_BYTES } from './limits';
import { ProcessTree } from './process-tree';
import { type Program, startProgram } from './program';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const FIND_DESCENDANTS_MS = 100;
/** How long to wait for output after the program exits, in case a surviving child keeps its pipes open. */
const DRAIN_MS = 1000;
const LINE_FEED = 10;

interface Log {
  write(text: Uint8Array | string): unknown;
}

/** Runs a mouse program, enforces the time and output limits, and kills every process that it started. */
export class Supervisor {
  private readonly timers: NodeJS.Timeout[] = [];
  private processes: ProcessTree | undefined;
  private logged = 0;
  private logEndsLine = true;

  constructor(
    private readonly dialogue: Dialogue,
    private readonly log: Log,
  ) {}

  async run(command: string, args: readonly string[]): Promise<StopReason> {
    // Listen before spawning. The program has its own process group, so only we can stop it on Ctrl+C.
    for (const signal of STOP_SIGNALS) process.on(signal, this.interrupt);
    process.on('exit', this.killProcesses);
    try {
      return await this.exchangeLines(await this.start(command, args));
    } finally {
      this.killProcesses();
      for (const timer of this.timers) clearTimeout(timer);
      for (const signal of STOP_SIGNALS) process.off(signal, this.interrupt);
      process.off('exit', this.killProcesses);
      if (!this.logEndsLine) this.log.write('\n');
    }
  }

  private async start(command: string, args: readonly string[]): Promise<Program> {
    try {
      const program = startProgram(command, args);
      const { child } = program;
      if (child.pid !== undefined) this.processes = new ProcessTree(child.pid);
      await once(child, 'spawn');
      return program;
    } catch (error) {
      const code = systemCode(error) ?? String(error);
      const cause = code === 'ENOENT' ? 'notFound' : code === 'EACCES' ? 'notRunnable' : 'notStarted';
      throw new UserError(`mouse.${cause}`, { command, code });
    }
  }

  private async exchangeLines({ child, stdin, stdout, stderr }: Program): Promise<StopReason> {
    const { dialogue } = this;
    const { idle, time } = dialogue.limits;
    const idleTimer = this.after(idle * 1000, () => this.stop({ cause: 'idle', detail: idle }));
    this.after(time * 1000, () => this.stop({ cause: 'time', detail: time }));
    this.timers.push(setInterval(() => this.processes?.findDescendants(), FIND_DESCENDANTS_MS));
    // A program may close its input, or end with answers unread.
    stdin.on('error', () => {});
    stderr.on('data', (bytes: Buffer) => this.forwardStderr(bytes));
    stdout.once('data', () => this.processes?.findDescendants());
    stdout.setEncoding('utf8').on('data', (text: string) => {
      if (dialogue.ending) return;
      const { moves } = dialogue.mouse;
      const answers = dialogue.receive(text);
      if (dialogue.mouse.moves > moves) idleTimer.refresh();
      if (dialogue.ending) this.killProcesses();
      else if (stdin.writableLength > MAX_UNREAD_BYTES) this.stop({ cause: 'unread' });
      else if (answers && stdin.writable) stdin.write(answers);
    });
    const drained = Promise.allSettled([once(stdout, 'close'), once(stderr, 'close')]);
    await once(child, 'exit');
    for (const timer of this.timers) clearTimeout(timer);
    this.killProcesses();
    await Promise.race([drained, new Promise<void>((resolve) => this.after(DRAIN_MS, resolve))]);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    dialogue.endOfOutput();
    return dialogue.ending ?? stopReasonOf(child);
  }

  private forwardStderr(bytes: Buffer): void {
    const room = SHOWN_STDERR_BYTES - this.logged;
    this.logged += bytes.length;
    if (this.logged > MAX_STDERR_BYTES) this.stop({ cause: 'log', detail: MAX_STDERR_BYTES / MEGABYTE });
    if (room < 0) return;
    this.log.write(bytes.subarray(0, room));
    this.logEndsLine = bytes.length > room || bytes.at(-1) === LINE_FEED;
    if (bytes.length > room) this.log.write(`\n${t('mouse.logCut', { limit: SHOWN_STDERR_BYTES / MEGABYTE })}\n`);
  }

  private after(milliseconds: number, action: () => void): NodeJS.Timeout {
    const timer = setTimeout(action, milliseconds);
    this.timers.push(timer);
    return timer;
  }

  private stop(ending: StopReason): void {
    this.dialogue.ending ??= ending;
    this.killProcesses();
  }

  private readonly interrupt = (signal: NodeJS.Signals): void => this.stop({ cause: 'interrupted', detail: signal });

  private readonly killProcesses = (): void => {
    this.processes?.end();
    this.processes = undefined;
  };
}

function stopReasonOf({ exitCode, signalCode }: ChildProcess): StopReason {
  if (signalCode) return { cause: 'killed', detail: signalCode };
  return exitCode ? { cause: 'failed', detail: exitCode } : { cause: 'finished' };
}
