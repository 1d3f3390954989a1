// Measures speed and memory against the targets in docs/performance.md: npm run bench [-- engine|console|page]
import { bundle, loadTypeScript } from './lib/bundle.mjs';
import { ROOT } from './lib/root.mjs';

const PARTS = ['engine', 'console', 'page'];
const asked = process.argv.slice(2);
if (!asked.every((part) => PARTS.includes(part))) {
  console.error(`Usage: npm run bench [-- ${PARTS.join('|')}]`);
  process.exit(2);
}
const parts = asked.length > 0 ? asked : PARTS;

const { benchWithoutPage } = await loadTypeScript('scripts/bench/bench.ts');
const cBacktrackerMs = await benchWithoutPage(parts, ROOT, await bundle('scripts/bench/engine/case-process.ts'));
if (parts.includes('page')) {
  const { benchPage } = await loadTypeScript('scripts/bench/page/index.ts');
  await benchPage(cBacktrackerMs);
}
