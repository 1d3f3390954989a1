// Searches for new campaign puzzles and replaces the given numbers: node scripts/campaign.mjs NUMBER[:TRY]...
// Never replace a released puzzle, because players' stars are stored by its number.
import { join } from 'node:path';
import { loadTypeScript } from './lib/bundle.mjs';
import { ROOT } from './lib/root.mjs';

const { replacePuzzles } = await loadTypeScript('scripts/campaign/campaign.ts');
replacePuzzles(join(ROOT, 'src-main/engine/puzzles/campaign.json'), process.argv.slice(2));
