import type { JobId } from '#shared/ipc/contract';
import type { ExpeditionResult } from '#shared/ipc/progress';
import type { ScoreRow } from '#shared/ipc/records';
import type { MadeMaze } from '#shared/ipc/studio';
import { PICTURE_MASK, type Recipe } from '#shared/maze/recipe';
import { t } from '#shared/text/translate';
import { JourneyReplay } from '../activities/expedition/journey-replay';
import { Making } from '../activities/generation/making';
import { placeOfSetup, setupOf } from '../activities/play/setup';
import { Replay } from '../activities/replay/replay';
import type { Services } from '../shell/services';
import type { Director } from './director';

/** What can be watched while the game waits: a ranked run, an expedition, and the making of a maze. */
export class Screenings {
  constructor(
    private readonly services: Services,
    private readonly director: Pick<Director, 'bring' | 'view' | 'setup'>,
  ) {}

  watch({ score, maze, control }: Pick<ScoreRow, 'score' | 'maze' | 'control'>): Promise<boolean> {
    const { client, assistance, players } = this.services;
    return assistance.permit(control === 'assisted' ? 'replay' : 'picture', maze, () =>
      this.director.bring(
        (job) => client.call('score.replay', { job, score, player: players.id }),
        ({ maze: opened, run }) => {
          const setup = setupOf(opened, { rules: run.rules, level: run.level });
          this.director.view(new Replay(this.services, setup.maze, run), { setup });
        },
      ),
    );
  }

  watchExpedition({ session, seed, player }: ExpeditionResult): Promise<boolean> {
    const { client } = this.services;
    return this.director.bring(
      (job) => Promise.all([client.call('expedition.open', { job, seed }), client.call('expedition.log', { session })]),
      ([{ plan }, events]) => {
        const title = player ? t('replay.by', { player }) : t('replay.title');
        this.director.view(new JourneyReplay(this.services, plan, events, title), { setup: undefined });
      },
    );
  }

  /** Makes the maze on the stage once more, to be watched. Several generators draw the solution on their way. */
  async watchMaking(): Promise<void> {
    const { client, notices, stage, assistance } = this.services;
    stage.activity?.skip?.();
    const setup = this.director.setup.value;
    const recipe = setup?.maze.data.recipe;
    if (!setup || !isWhole(recipe) || (recipe.mask === PICTURE_MASK && !setup.picture))
      return notices.warn(t('notice.noRecipe'));
    const remake = async (job: JobId): Promise<MadeMaze | undefined> => {
      const made = await client.call('studio.preview', { job, recipe, picture: setup.picture, record: true });
      if (made.maze.id === setup.id) return made;
      notices.warn(t('notice.noRecipe'));
      return undefined;
    };
    await assistance.permit('making', setup.id, () =>
      this.director.bring(remake, (made) => this.viewMaking(made), t('work.recording')),
    );
  }

  viewMaking({ maze, recording }: MadeMaze): void {
    const { board, catalogue } = this.services;
    const generator = catalogue.generators.find(({ id }) => id === maze.data.recipe?.generator);
    const place = this.director.setup.value && placeOfSetup(this.director.setup.value);
    if (generator && recording) this.director.view(new Making(board, generator, recording, place));
  }
}

function isWhole(recipe: Partial<Recipe> | undefined): recipe is Recipe {
  return Boolean(recipe?.generator && recipe.seed && recipe.width && recipe.height);
}
