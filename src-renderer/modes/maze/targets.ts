import { useJob } from '#renderer/widgets/use-job';
import type { Targets } from '#shared/game/medals';
import type { MazePlay } from './maze-play';

/** What the game's medals are measured against, as far as main has answered. It asks only while `isWanted`. */
export function useTargets(play: MazePlay, isWanted: boolean): Targets & { readonly isBusy: boolean } {
  const { run } = play.game;
  // Par follows the monsters, so this must render again when they are switched.
  const monsters = [play.switches.isOn('monsters'), run.withMonsters];
  const walk = useJob(async (job) => (isWanted ? play.finder.shortestWalk(job) : null), [isWanted]);
  const par = useJob(async (job) => (isWanted ? play.finder.par(job) : null), [isWanted, ...monsters]);
  return {
    shortestWalk: walk.value ?? undefined,
    par: par.busy ? undefined : par.value?.moves.length,
    isBusy: walk.busy || par.busy,
  };
}
