import type { GenerationViewer } from '#renderer/activities/generation/generation-viewer';
import { setupOf } from '#renderer/activities/play/setup';
import { Replay } from '#renderer/activities/replay/replay';
import type { CommandContext } from '#renderer/navigation/commands';
import { generationViewerOf } from '#renderer/navigation/orders';
import type { JobId } from '#shared/game/ids';
import { PICTURE_MASK, type Recipe } from '#shared/maze/recipe';
import type { ScoreRow } from '#shared/modes/maze/scores';
import { t } from '#shared/text/translate';

/** Shows the replay of a ranked run. */
export function watchScore(page: CommandContext, { score, maze, control }: Omit<ScoreRow, 'rank'>): Promise<boolean> {
  const { client, assistance, players, director } = page;
  return assistance.permit(control === 'assisted' ? 'replay' : 'picture', maze, () =>
    director.load(
      (job) => client.call('score.replay', { job, score, player: players.id }),
      ({ maze: opened, run }) => {
        const setup = setupOf(opened, run.rules, { mode: 'maze', level: run.level });
        director.view(new Replay(page, setup, run), { setup });
      },
    ),
  );
}

/** Makes the maze on the stage once more, to be watched. It counts as help, since some generators draw the solution. */
export async function watchGeneration(page: CommandContext): Promise<void> {
  const { client, notices, assistance, director } = page;
  const setup = director.setup.value;
  const recipe = setup?.maze.data.recipe;
  if (!setup || !isComplete(recipe) || recipe.mask === PICTURE_MASK) return notices.warn(t('notice.noRecipe'));
  const remake = async (job: JobId): Promise<GenerationViewer | undefined> => {
    const made = await client.call('maze.preview', { job, recipe, record: true, trace: 'lines' });
    return made.maze.id === setup.id ? generationViewerOf(page, made, setup) : void notices.warn(t('notice.noRecipe'));
  };
  await assistance.permit('making', setup.id, () =>
    director.load(remake, (making) => director.view(making), t('work.recording')),
  );
}

function isComplete(recipe: Partial<Recipe> | undefined): recipe is Recipe {
  return Boolean(recipe?.generator && recipe.seed && recipe.width && recipe.height);
}
