import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Inspects Electron's npm package without importing it, because an import would start its download. */
export class ElectronPackage {
  /** @param {string} folder */
  constructor(folder) {
    /** @readonly */
    this.folder = folder;
  }

  /**
   * @param {string} packageDir The package that may depend on it.
   * @returns {ElectronPackage | undefined}
   */
  static find(packageDir) {
    try {
      const manifest = createRequire(join(packageDir, 'package.json')).resolve('electron/package.json');
      return new ElectronPackage(dirname(manifest));
    } catch {
      return undefined;
    }
  }

  /** @returns {string} */
  version() {
    return JSON.parse(readFileSync(join(this.folder, 'package.json'), 'utf8')).version;
  }

  /** @returns {string} The package's own script that downloads the binary. */
  installer() {
    return join(this.folder, 'install.js');
  }

  /** @returns {string | undefined} The binary, if it is there. */
  binary() {
    const note = join(this.folder, 'path.txt');
    const name = existsSync(note) ? readFileSync(note, 'utf8') : 'electron';
    const path = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(this.folder, 'dist'), name);
    return existsSync(path) ? path : undefined;
  }
}
