// Measures speed and memory against the targets in the manual. Name parts or single tables to run only those:
// npm run bench -- console waits
// In the tables `algorithms` and `commands`, --row picks the rows whose names hold a text:
// npm run bench -- commands --row division
import { parseArgs } from 'node:util';
import { bundle, loadTypeScript } from './lib/bundle.mjs';
import { ROOT } from './lib/root.mjs';

/** @type {Record<string, string[]>} */
const PARTS = {
  engine: ['algorithms', 'solvers', 'hexagons'],
  console: ['commands', 'start', 'huge', 'picture'],
  page: ['host', 'waits', 'response', 'arrival', 'frames', 'grids', 'editor', 'scenery', 'versus', 'memory'],
};
const ALL = Object.values(PARTS).flat();
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { row: { type: 'string', default: '' } },
});
const tables = positionals.length > 0 ? positionals.flatMap((name) => PARTS[name] ?? name) : ALL;
if (!tables.every((table) => ALL.includes(table))) {
  const parts = Object.entries(PARTS).map(([part, names]) => `  ${part}: ${names.join(', ')}`);
  console.error(['Usage: npm run bench [-- PART_OR_TABLE... [--row TEXT]]', ...parts].join('\n'));
  process.exit(2);
}

const { benchWithoutPage } = await loadTypeScript('scripts/bench/bench.ts');
const caseScript = await bundle('scripts/bench/engine/case-process.ts');
const cBacktrackerMs = await benchWithoutPage({ tables, row: values.row }, ROOT, caseScript);
const pageTables = tables.filter((table) => PARTS.page.includes(table));
if (pageTables.length > 0) {
  const { benchPage } = await loadTypeScript('scripts/bench/page/index.ts');
  await benchPage(pageTables, cBacktrackerMs);
}
