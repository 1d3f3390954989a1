// Prints how simulated players fare on expeditions: node scripts/expeditions.mjs [runs] [players] [relics]
import { loadTypeScript } from './lib/bundle.mjs';

const [runs = '500', ...parts] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(runs) || parts.some((part) => part !== 'players' && part !== 'relics')) {
  console.error('Usage: node scripts/expeditions.mjs [runs] [players] [relics]');
  process.exit(2);
}

const { printSurvey } = await loadTypeScript('scripts/expeditions/survey.ts');
printSurvey(Number(runs), parts.length > 0 ? parts : ['players', 'relics']);
