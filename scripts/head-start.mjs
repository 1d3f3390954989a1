// Prints how often the slower of two simulated racers wins a match: node scripts/head-start.mjs [matches]
import { loadTypeScript } from './lib/bundle.mjs';

const [matches = 300] = process.argv.slice(2).map(Number);
if (!Number.isInteger(matches) || matches < 1) {
  console.error('Usage: node scripts/head-start.mjs [matches]');
  process.exit(2);
}

const { printHeadStarts } = await loadTypeScript('scripts/explorers/head-start.ts');
printHeadStarts(matches);
