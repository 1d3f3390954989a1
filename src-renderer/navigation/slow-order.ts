import type { Recipe } from '../../src-shared/maze/recipe';
import { titleOf } from '../../src-shared/text/format';
import { t } from '../../src-shared/text/translate';
import type { Services } from '../shell/services';

/** For a recipe that comes from elsewhere, and so has not passed the warning in the New maze dialog. */
export async function agreesToWait(services: Services, recipe: Recipe): Promise<boolean> {
  const { catalogue, client, jobs, notices } = services;
  const slowness = await client.call('studio.weigh', { job: jobs.nextId(), recipe });
  const generator = catalogue.generators.find(({ id }) => id === recipe.generator);
  if (!slowness || !generator) return true;
  return notices.ask(t(`newMaze.slow.${slowness}`, { name: titleOf(generator) }), t('newMaze.makeAnyway'));
}
