import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SIDE } from './case';
import type { Runner } from './runner';

const SOURCE = '../shared/baseline/reference.c';

interface Report {
  readonly generateMs: number;
  readonly solveMs: number;
  readonly expanded: number;
}

/** The C baseline. It times itself, in a fresh process for each run. */
export class Reference {
  private constructor(readonly program: string) {}

  /** Prints the reason and returns undefined if the program cannot be built. */
  static compile(root: string): Reference | undefined {
    const source = join(root, SOURCE);
    const program = join(root, '.artifacts', 'scripts', 'reference');
    const compiler = process.env.CC || 'cc';
    if (!existsSync(source)) return void console.log(`No C baseline: ${SOURCE} is not there.`);
    mkdirSync(dirname(program), { recursive: true });
    const { status } = spawnSync(compiler, ['-O2', '-o', program, source], { stdio: 'inherit' });
    if (status !== 0) return void console.log(`No C baseline: ${compiler} is missing or failed.`);
    return new Reference(program);
  }

  generator(name: string): Runner {
    return { run: async () => ({ ms: this.report(name).generateMs }) };
  }

  solver(): Runner {
    return {
      run: async () => {
        const { solveMs, expanded } = this.report('backtracker', 'solve');
        return { ms: solveMs, expanded };
      },
    };
  }

  private report(generator: string, ...rest: string[]): Report {
    return JSON.parse(execFileSync(this.program, [generator, String(SIDE), ...rest], { encoding: 'utf8' }));
  }
}
