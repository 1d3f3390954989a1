// Sets what `compare` estimates beside the processor time that it takes: node scripts/compare-costs.mjs
import { loadTypeScript } from './lib/bundle.mjs';

const { printCosts } = await loadTypeScript('scripts/bench/compare-costs.ts');
printCosts();
