// Searches for campaign puzzles: node scripts/campaign.mjs NUMBER[:TRY]...
// A puzzle of the first campaign is replaced. For one of the second, boards are printed to choose from.
// Never replace a released puzzle, because players' stars are stored by its number.
import { join } from 'node:path';
import { loadTypeScript } from './lib/bundle.mjs';
import { ROOT } from './lib/root.mjs';

const { searchPuzzles } = await loadTypeScript('scripts/campaign/campaign.ts');
searchPuzzles(join(ROOT, 'src-main/engine/puzzles/campaign.json'), process.argv.slice(2));
