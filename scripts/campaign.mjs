// Finds puzzles for the campaign, in place of those that ship: node scripts/campaign.mjs NUMBER[:TRY]...
// Players' stars belong to the numbers, so a puzzle that has been released is never replaced.
import { join } from 'node:path';
import { loadTypeScript } from './lib/bundle.mjs';
import { ROOT } from './lib/root.mjs';

const { replacePuzzles } = await loadTypeScript('scripts/campaign/campaign.ts');
replacePuzzles(join(ROOT, 'src-main/engine/puzzles/campaign.json'), process.argv.slice(2));
