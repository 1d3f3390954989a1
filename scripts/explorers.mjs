// Prints how often simulated players win each level: node scripts/explorers.mjs [games per level] [last level]
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from './lib/root.mjs';

const [games = 200, lastLevel = 7] = process.argv.slice(2).map(Number);
if (![games, lastLevel].every((value) => Number.isInteger(value) && value > 0)) {
  console.error('Usage: node scripts/explorers.mjs [games per level] [last level]');
  process.exit(2);
}

const outDir = join(ROOT, '.artifacts', 'explorers');
await build({
  configFile: false,
  root: ROOT,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: join(ROOT, 'scripts/explorers/survey.ts'),
    outDir,
    rolldownOptions: { output: { format: 'cjs', entryFileNames: 'survey.cjs' } },
  },
});
createRequire(import.meta.url)(join(outDir, 'survey.cjs')).printSurvey(games, lastLevel);
