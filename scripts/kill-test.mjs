// Kills a playing game at random moments and checks what it left: node scripts/kill-test.mjs [rounds]
import { bundle, loadTypeScript } from './lib/bundle.mjs';

const [rounds = 200] = process.argv.slice(2).map(Number);
if (!Number.isInteger(rounds) || rounds < 1) {
  console.error('Usage: node scripts/kill-test.mjs [rounds]');
  process.exit(2);
}

const killedGame = await bundle('scripts/store/killed-game.ts');
const worker = await bundle('src-main/jobs/worker.ts');
const { runKillRounds } = await loadTypeScript('scripts/store/kill-rounds.ts');
await runKillRounds(rounds, { killedGame, worker });
