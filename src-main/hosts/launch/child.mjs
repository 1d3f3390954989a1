import { spawn } from 'node:child_process';
import { constants } from 'node:os';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/**
 * @typedef {object} ProcessExit
 * @property {number} status As a shell would give it: 128 plus the number of a fatal signal, 127 if it never ran.
 * @property {NodeJS.Signals} [signal] The signal that ended the child.
 * @property {boolean} interrupted Whether this process was asked to stop meanwhile.
 * @property {string} errors The end of its stderr, if that was piped, or why it never ran.
 */

/**
 * @typedef {object} StopChannel
 * @property {() => void} askToStop
 * @property {() => boolean} wasAcknowledged Whether the child has taken the last request. It then decides when it ends.
 */

/** @type {readonly NodeJS.Signals[]} */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

const PARENT = 'MAZEWRIGHT_PARENT_PID';
const KEPT_ERROR_CHARACTERS = 4000;
/** How long a child has to acknowledge a stop request before it is killed. */
const KILL_AFTER_MS = 10_000;

/**
 * Runs a program to its end, and passes on the signals that ask this process to stop.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {SpawnOptions & { channel?: StopChannel }} [options] If `channel` is given, it replaces the signals.
 * @returns {Promise<ProcessExit>}
 */
export async function runChild(program, args, { channel, ...options } = {}) {
  /** @type {import('node:child_process').ChildProcess} */
  let child;
  let interrupted = false;
  let errors = '';
  /** @type {NodeJS.Timeout | undefined} */
  let killTimer;

  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    interrupted = true;
    if (channel) {
      if (channel.wasAcknowledged()) clearTimeout(killTimer);
      channel.askToStop();
      killTimer = setTimeout(() => channel.wasAcknowledged() || child.kill('SIGKILL'), KILL_AFTER_MS).unref();
    } else if (process.platform !== 'win32') {
      // On Windows a signal would kill the child at once, and the console has already sent it Ctrl+C.
      child.kill(signal);
    }
  };
  // Listen before spawning. Otherwise an early signal would end this process and leave the child running.
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  try {
    const env = { ...(options.env ?? process.env), [PARENT]: String(process.pid) };
    child = spawn(program, args, { stdio: 'inherit', ...options, env });
    child.stderr?.setEncoding('utf8').on('data', (text) => {
      errors = (errors + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    child.on('error', (error) => {
      errors = error.message;
    });
    return await new Promise((resolve) => {
      child.once('close', (code, signal) => {
        if (signal) resolve({ status: 128 + constants.signals[signal], signal, interrupted, errors });
        else resolve({ status: code === null || code < 0 ? 127 : code, interrupted, errors });
      });
    });
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  }
}

/**
 * Ends this process the way the child ended.
 * @param {ProcessExit} exit
 * @returns {never}
 */
export function exitLikeChild({ status, signal }) {
  if (signal && STOP_SIGNALS.includes(signal) && process.platform !== 'win32') process.kill(process.pid, signal);
  process.exit(status);
}

/**
 * Runs a set-up command with its output on stderr. Interrupting it ends this process too.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<ProcessExit>}
 */
export async function runSetupStep(program, args, options = {}) {
  const exit = await runChild(program, args, { stdio: ['ignore', 2, 2], ...options });
  return exit.interrupted ? exitLikeChild({ ...exit, status: exit.status || 1 }) : exit;
}

/**
 * Calls back when the parent process has exited. It polls, because a killed parent cannot send a signal.
 * @param {() => void} callback
 * @returns {void}
 */
export function whenOrphaned(callback) {
  const parent = process.ppid;
  const timer = setInterval(() => {
    // An orphan gets a new parent, except on Windows.
    if (process.ppid === parent && (process.platform !== 'win32' || isAlive(parent))) return;
    clearInterval(timer);
    callback();
  }, 250).unref();
}

/**
 * Like `whenOrphaned`, but only in a process started by `runChild`, and also if the parent has already exited. A game
 * that was started by hand may outlive its shell.
 * @param {() => void} callback
 * @returns {void}
 */
export function whenLauncherGone(callback) {
  const launcher = Number(process.env[PARENT]);
  delete process.env[PARENT];
  if (launcher === process.ppid) whenOrphaned(callback);
  else if (launcher > 0 && !isAlive(launcher)) setImmediate(callback);
}

/**
 * @param {number} pid
 * @returns {boolean}
 */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
  }
}
