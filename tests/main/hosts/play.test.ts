import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type HostOptions, type RunningHost, startHost } from '#tests/support/browser-host';
import { SMALL_MAZE } from '#tests/support/samples';
import { POSIX, ROOT, Scratch } from '#tests/support/scratch';
import { SocketClient, tokenOf } from '#tests/support/socket-client';

/** An installed copy of the built program, which finds no programs but the stand-ins that a test gives it. */
class InstalledCopy extends Scratch {
  constructor() {
    super();
    cpSync(join(ROOT, 'out'), this.path('out'), { recursive: true });
    this.write('node_modules/.keep', '');
    symlinkSync(join(ROOT, 'node_modules/better-sqlite3'), this.path('node_modules/better-sqlite3'));
  }

  withElectronPackage(installer = ''): void {
    this.write('node_modules/electron/package.json', '{"version": "1.2.3"}');
    this.write('node_modules/electron/install.js', installer);
  }

  withElectronBinary(script: string): void {
    this.withElectronPackage();
    this.program('node_modules/electron/dist/electron', script);
  }

  /** A program that notes its arguments, one a line, before it does `then`. */
  recorder(name: string, then: string): void {
    this.program(`bin/${name}`, `printf '%s\\n' "$@" > "$0.new"; mv "$0.new" "$0.args"; ${then}`);
  }

  async argumentsOf(name: string): Promise<string[]> {
    await expect.poll(() => existsSync(this.path(`bin/${name}.args`))).toBe(true);
    return readFileSync(this.path(`bin/${name}.args`), 'utf8')
      .trimEnd()
      .split('\n');
  }

  async play(options: HostOptions = {}): Promise<RunningHost> {
    const env = {
      PATH: this.path('bin'),
      MAZEWRIGHT_BROWSER: 'chromium',
      MAZEWRIGHT_RUNTIME_DIR: this.path('runtime'),
      DISPLAY: ':stand-in',
      ELECTRON_RUN_AS_NODE: '1',
      ELECTRON_OVERRIDE_DIST_PATH: undefined,
      npm_execpath: undefined,
    };
    const host = await startHost({ flags: [], cli: this.path('out/cli/mazewright.cjs'), env, ...options });
    onTestFinished(host.stop);
    return host;
  }
}

describe.runIf(POSIX)('choosing a host', () => {
  test('without the Electron package, one line says why the browser is used', async () => {
    const copy = new InstalledCopy();
    copy.recorder('chromium', 'exec sleep 600');
    const host = await copy.play();
    await host.stop();
    expect(host.stderr()).toMatch(/^Electron is not installed.*browser window\.\n/);
    const asRoot = process.getuid?.() === 0 ? [expect.stringContaining('no sandbox for the root user')] : [];
    expect(host.stderr().split('\n').slice(1, -1)).toEqual(asRoot);
  });

  test('a download that fails gives its cause, and way to the browser', async () => {
    const copy = new InstalledCopy();
    copy.withElectronPackage('throw new Error("refused");');
    const host = await copy.play();
    await host.stop();
    expect(host.stderr()).toMatch(/^Downloading Electron\.\nElectron could not be downloaded \(refused\).*tries again/);
  });

  test('an Electron that dies at start gives its reason and way to the browser, with the same file', async () => {
    const copy = new InstalledCopy();
    copy.withElectronBinary('echo "[1:FATAL:host.cc(1)] No usable sandbox" >&2; echo "more" >&2; exit 133');
    const host = await copy.play({ file: copy.write('small.maze', SMALL_MAZE) });
    const pending = await (await SocketClient.open(host.url)).call('file.takePending', { job: 1 });
    expect(pending).toHaveProperty('value.data');
    await host.stop();
    expect(host.stderr()).toContain('Electron did not start (No usable sandbox)');
    expect(host.stderr()).toContain(`sudo chmod 4755 '${copy.path('node_modules/electron/dist/chrome-sandbox')}'`);
  });

  test('Ctrl+C reaches Electron without a signal, which Windows does not have', async () => {
    const copy = new InstalledCopy();
    copy.withElectronBinary('echo shown; until [ -e "$MAZEWRIGHT_STOP_FILE" ]; do sleep 0.05; done; exit 7');
    const host = await copy.play();
    process.kill(host.pid, 'SIGINT');
    expect(await host.exited).toBe(7);
  });

  test('an Electron that has shown the game has the last word', async () => {
    const copy = new InstalledCopy();
    copy.withElectronBinary('touch "$MAZEWRIGHT_STARTED_FILE"; echo "<$ELECTRON_RUN_AS_NODE> $*" >&2; exit 7');
    const [file, dataDir] = [copy.write('small.maze', SMALL_MAZE), copy.path('data')];
    const { message } = await copy.play({ file, dataDir }).catch((error) => error);
    expect(message).toMatch(/status 7: (.*root user.*\n)?<> /);
    expect(message).toContain(`<> ${copy.folder} `);
    expect(message).toContain(` --data-dir=${dataDir} ${file}\n`);
  });
});

describe.runIf(POSIX)('the browser window', () => {
  const flags = ['--browser'];
  const opener = process.platform === 'darwin' ? 'open' : 'xdg-open';

  const statusOf = async (address: string): Promise<number> => (await fetch(address)).status;

  /** Other users can read a command line, so the address on it must be worth nothing after its first use. */
  async function expectToWorkOnce(address: string, host: RunningHost): Promise<void> {
    const [secret] = new URL(address).searchParams.values();
    expect(await statusOf(host.url.replace(tokenOf(host.url), secret))).toBe(403);
    await expect(SocketClient.open(host.url, undefined, secret)).rejects.toThrow('403');
    expect(await fetch(address)).toMatchObject({ status: 200, url: host.url });
    expect([await statusOf(address), await statusOf(host.url)]).toEqual([403, 200]);
  }

  test('is an app window, and goes with its profile once its last page has gone', async () => {
    const copy = new InstalledCopy();
    copy.recorder('chromium', 'exec sleep 600');
    const host = await copy.play({ flags });
    const [app, profileFlag] = await copy.argumentsOf('chromium');
    const profile = profileFlag.replace('--user-data-dir=', '');
    expect(existsSync(profile)).toBe(true);
    await expectToWorkOnce(app.replace(/^--app=/, ''), host);
    expect(String(await copy.argumentsOf('chromium'))).not.toContain(tokenOf(host.url));
    expect(await copy.argumentsOf('chromium')).toContain('--window-size=1280,800');
    (await SocketClient.open(host.url)).socket.close();
    expect([await host.exited, existsSync(profile)]).toEqual([0, false]);
  });

  test('is the default browser if Chromium fails', async () => {
    const copy = new InstalledCopy();
    copy.recorder('chromium', 'exit 1');
    copy.recorder(opener, 'exit 0');
    const host = await copy.play({ flags });
    const [address, ...others] = await copy.argumentsOf(opener);
    const [app] = await copy.argumentsOf('chromium');
    expect([others, await statusOf(app.replace(/^--app=/, ''))]).toEqual([[], 403]);
    await expectToWorkOnce(address, host);
  });

  test('is left to the player if there is no browser', async () => {
    const copy = new InstalledCopy();
    copy.recorder(opener, 'exit 1');
    const host = await copy.play({ flags });
    await expect.poll(host.stderr).toContain('No browser could be opened');
    expect(await statusOf((await copy.argumentsOf(opener))[0])).toBe(403);
    expect((await fetch(host.url)).status).toBe(200);
  });
});

describe.runIf(POSIX)('on an old Node', () => {
  /** Makes the running Node pass for version 20, on which loading SQLite is fatal. */
  function onOldNode(copy: InstalledCopy): HostOptions {
    const disguise = `Object.defineProperty(process, 'version', { value: 'v20.1.0' }); process.dlopen = process.abort;`;
    return { flags: ['--browser', '--no-open'], nodeFlags: ['--require', copy.write('old.cjs', disguise)] };
  }
  const linkNode = (folder: string): string => `mkdir -p ${folder}; ln -s "${process.execPath}" ${folder}/node`;

  test('a newer one comes from conda-forge, once', async () => {
    const copy = new InstalledCopy();
    copy.recorder('micromamba', linkNode('"$5/bin"'));
    for (const announced of [true, false]) {
      const host = await copy.play(onOldNode(copy));
      await host.stop();
      expect(host.stderr().includes(`Getting Node.js 24 into ${copy.path('runtime')}`)).toBe(announced);
      await expect(fetch(host.url)).rejects.toThrow();
    }
    expect((await copy.argumentsOf('micromamba')).slice(-3)).toEqual(['-c', 'conda-forge', 'nodejs=24']);
  });

  test.each(['missing', 'failing'])('it comes from npm if micromamba is %s', async (state) => {
    const copy = new InstalledCopy();
    if (state === 'failing') copy.recorder('micromamba', 'exit 1');
    copy.recorder('npm', `echo chatter; ${linkNode('node_modules/node/bin')}`);
    const host = await copy.play(onOldNode(copy));
    expect((await fetch(host.url)).status).toBe(200);
  });

  test('it is explained if none can be had', async () => {
    const copy = new InstalledCopy();
    await expect(copy.play(onOldNode(copy))).rejects.toThrow(/status 2: .*v20\.1\.0.*install it yourself/s);
  });
});
