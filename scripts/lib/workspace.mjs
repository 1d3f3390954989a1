import { delimiter, dirname, join } from 'node:path';
import { runChild, runSetupStep } from '../../src-main/hosts/launch/child.mjs';
import { isNewEnough, obtainNode } from '../../src-main/hosts/launch/node-runtime.mjs';
import { npmCommand } from '../../src-main/hosts/launch/programs.mjs';
import { buildStamp } from './build-stamp.mjs';
import { isInstalled } from './install-state.mjs';
import { ROOT } from './root.mjs';

const RUNTIME_DIR = process.env.MAZEWRIGHT_RUNTIME_DIR || join(ROOT, '.runtime');

/** A failed set-up step. Its message is printed without a stack trace. */
export class SetupError extends Error {}

/** @returns {Promise<string>} */
async function chooseNode() {
  if (isNewEnough(process.version)) return process.execPath;
  const tooOld = `Mazewright needs Node.js 22.14, 23.6, 24 or newer, and this is ${process.version}.`;
  const node = await obtainNode(RUNTIME_DIR, () => console.error(`${tooOld} Getting Node.js 24 into ${RUNTIME_DIR}.`));
  if (node === undefined) throw new SetupError(`${tooOld} Getting a newer one failed, so please install it yourself.`);
  return node;
}

/** The project folder, with a recent enough Node and all dependencies installed. */
export class Workspace {
  /** @param {string} node */
  constructor(node) {
    /** @readonly */
    this.node = node;
    // Windows calls the variable Path, and a copy of `process.env` is case-sensitive.
    const path = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
    /** @readonly @type {NodeJS.ProcessEnv} */
    this.env = {
      ...process.env,
      [path]: `${dirname(node)}${delimiter}${process.env[path] ?? ''}`,
      MAZEWRIGHT_RUNTIME_DIR: RUNTIME_DIR,
    };
  }

  /** @returns {Promise<Workspace>} */
  static async prepare() {
    const workspace = new Workspace(await chooseNode());
    if (!isInstalled(ROOT)) await workspace.#install();
    return workspace;
  }

  /** @returns {Promise<void>} */
  async #install() {
    console.error('Installing dependencies.');
    // With install scripts on, npm would compile better-sqlite3, which ships prebuilt.
    const { program, args, shell } = npmCommand(['ci', '--ignore-scripts', '--include=dev', '--include=optional']);
    // npm skips optional packages that do not support the Node it runs on, so run it on the chosen Node.
    const runner = program === process.execPath ? this.node : program;
    const { status, errors } = await runSetupStep(runner, args, { cwd: ROOT, env: this.env, shell });
    if (status !== 0) throw new SetupError(`Installing the dependencies failed. ${errors}`);
  }

  /** @returns {Promise<void>} */
  async buildIfStale() {
    if (buildStamp(ROOT).isFresh()) return;
    console.error('Building.');
    const { status } = await runSetupStep(this.node, [join(ROOT, 'scripts/build.mjs')], { cwd: ROOT, env: this.env });
    if (status !== 0) throw new SetupError('The build failed.');
  }

  /**
   * @param {string} script Within the checkout.
   * @param {readonly string[]} args
   * @param {string} [cwd]
   * @returns {Promise<import('../../src-main/hosts/launch/child.mjs').ProcessExit>}
   */
  run(script, args, cwd = ROOT) {
    return runChild(this.node, [join(ROOT, script), ...args], { cwd, env: this.env });
  }

  /** @type {Workspace['run']} */
  async buildAndRun(script, args, cwd) {
    await this.buildIfStale();
    return this.run(script, args, cwd);
  }
}
