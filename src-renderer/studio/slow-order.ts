import type { Recipe } from '../../src-shared/maze/recipe';
import { titleOf } from '../../src-shared/text/format';
import { t } from '../../src-shared/text/translate';
import type { Services } from '../app/services';

/** For a recipe that comes from elsewhere, and so has not passed the warning in the New maze dialog. */
export async function askIfSlow(services: Services, recipe: Recipe, make: () => Promise<void>): Promise<void> {
  const { catalogue, client, jobs, notices } = services;
  const slowness = await client.call('studio.weigh', { job: jobs.nextId(), recipe });
  const generator = catalogue.generators.find(({ id }) => id === recipe.generator);
  if (!slowness || !generator) return make();
  const anyway = { label: t('newMaze.makeAnyway'), run: () => void make() };
  notices.warn(t(`newMaze.slow.${slowness}`, { name: titleOf(generator) }), anyway);
}
