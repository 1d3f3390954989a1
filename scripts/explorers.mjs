// Prints how often simulated players win each level: node scripts/explorers.mjs [games per level] [last level]
import { loadTypeScript } from './lib/bundle.mjs';

const [games = 200, lastLevel = 7] = process.argv.slice(2).map(Number);
if (![games, lastLevel].every((value) => Number.isInteger(value) && value > 0)) {
  console.error('Usage: node scripts/explorers.mjs [games per level] [last level]');
  process.exit(2);
}

const { printSurvey } = await loadTypeScript('scripts/explorers/survey.ts');
printSurvey(games, lastLevel);
