// Prints how the cost of saving and of the panels grows with what is stored: node scripts/store-benchmark.mjs
import { loadTypeScript } from './lib/bundle.mjs';

const { printBenchmark } = await loadTypeScript('scripts/store/benchmark.ts');
await printBenchmark();
