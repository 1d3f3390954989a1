// Prints how simulated players fare on expeditions and hunts: node scripts/expeditions.mjs [runs] [players] [relics] [hunts]
import { loadTypeScript } from './lib/bundle.mjs';

const [runs = '500', ...parts] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(runs) || parts.some((part) => !['players', 'relics', 'hunts'].includes(part))) {
  console.error('Usage: node scripts/expeditions.mjs [runs] [players] [relics] [hunts]');
  process.exit(2);
}

const { printSurvey } = await loadTypeScript('scripts/expeditions/survey.ts');
printSurvey(Number(runs), parts.length > 0 ? parts : ['players', 'relics']);
