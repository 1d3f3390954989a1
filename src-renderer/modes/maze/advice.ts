import { killerOf, wasKilledByHiddenTrap } from '#renderer/widgets/describe';
import type { MeasuredRun, Medal, Targets } from '#shared/game/medals';
import { medalsOf } from '#shared/game/medals';
import { COST, stepsNearPar } from '#shared/game/rules';
import type { Run } from '#shared/game/run';
import type { TextKey } from '#shared/text/translate';

/** Each is also the name of its text. */
export type Advice =
  'unaided' | 'shortcuts' | 'spendMore' | 'straighter' | 'onFoot' | 'lookAhead' | 'keepHealth' | 'faster';

/**
 * The one thing to try after a win: first to finish the way of playing that the run took, then the other way.
 * `held` are the medals that the player has from earlier wins here, which are not suggested again.
 */
export function adviceAfterWin(run: MeasuredRun, targets: Targets, held: readonly Medal[]): Advice {
  if (run.control === 'assisted') return 'unaided';
  const has = [...held, ...medalsOf(run, targets)];
  const lacks = (medal: Medal): boolean => !has.includes(medal);
  if (run.rules === 'classic') return lacks('direct') ? 'lookAhead' : 'faster';
  const lacksPar = lacks('nearPar') && targets.par !== undefined;
  // Where par is no shorter than the walk, there is no shortcut to pay for.
  const wallsPay = stepsNearPar(targets.par ?? 0) < (targets.shortestWalk ?? Number.POSITIVE_INFINITY);
  if (run.wallsPassed > 0) {
    if (lacksPar) return wallsPay && run.health > 2 * COST.strongWall ? 'spendMore' : 'straighter';
    if (lacks('noWalls') && targets.shortestWalk !== undefined) return 'onFoot';
  }
  if (lacks('direct')) return 'lookAhead';
  if (lacks('healthy') && targets.shortestWalk !== undefined) return 'keepHealth';
  if (lacksPar) return wallsPay ? 'shortcuts' : 'straighter';
  return 'faster';
}

/** Walls are to blame once they must have cost more than a monster does, and more than what killed. */
export function adviceAfterDeath(run: Run): TextKey {
  const killer = killerOf(run);
  const wallsAreToBlame = run.wallsPassed * COST.weakWall > Math.max(COST.monster, killer?.damage ?? 0);
  if (wallsAreToBlame || !killer?.adviceText) return 'result.afterManyWalls';
  return wasKilledByHiddenTrap(run) ? 'pieces.trap.hiddenAdvice' : killer.adviceText;
}
