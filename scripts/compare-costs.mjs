// Checks the time estimates of `compare` against processor time: node scripts/compare-costs.mjs
import { loadTypeScript } from './lib/bundle.mjs';

const { printCosts } = await loadTypeScript('scripts/bench/compare-costs.ts');
printCosts();
