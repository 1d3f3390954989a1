import type { MadeMaze, MazeOrder } from '#shared/ipc/studio';
import type { Recipe } from '#shared/maze/recipe';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import type { Services } from '../shell/services';

/** For a recipe that comes from elsewhere, and so has not passed the warning in the New maze dialog. */
export async function agreesToWait(services: Services, recipe: Recipe): Promise<boolean> {
  const { catalogue, client, jobs, notices } = services;
  const slowness = await client.call('studio.weigh', { job: jobs.nextId(), recipe });
  const generator = catalogue.generators.find(({ id }) => id === recipe.generator);
  if (!slowness || !generator) return true;
  return notices.ask(t(`newMaze.slow.${slowness}`, { name: titleOf(generator) }), t('newMaze.makeAnyway'));
}

/** Where a search for a difficulty departed from the order, in words. Empty if it did not. */
export function aimReport({ recipe, aim }: MazeOrder, { maze, rating }: MadeMaze, seedIsTyped: boolean): string {
  if (!aim || !rating) return '';
  const { band, score } = rating;
  const seed = maze.data.recipe?.seed ?? recipe.seed;
  const sentences = [
    band !== aim && t('difficulty.missed', { wanted: t(`difficulty.${aim}`), band: t(`difficulty.${band}`), score }),
    seedIsTyped && seed !== recipe.seed && t('difficulty.otherSeed', { typed: recipe.seed, seed }),
  ];
  return sentences.filter(Boolean).join(' ');
}
