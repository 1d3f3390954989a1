import { dailyDateOf, dailyRecipe } from '#shared/game/daily';
import type { RuleSet } from '#shared/game/rules';
import type { MadeMaze, MazeOrder } from '#shared/ipc/algorithms';
import type { PictureMazeOrder } from '#shared/ipc/picture-mazes';
import type { Recipe } from '#shared/maze/recipe';
import { freshSeed } from '#shared/maze/seed';
import { sizeInWords, sizeOfRecipe } from '#shared/maze/size';
import type { Terms } from '#shared/modes/registry';
import { titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { GenerationIntro } from '../activities/generation/generation-intro';
import { GenerationViewer } from '../activities/generation/generation-viewer';
import { type Setup, setupOf } from '../activities/play/setup';
import type { Services } from '../shell/services';
import type { GameRequest } from './mode';

interface OrderOptions {
  readonly terms?: Terms;
  /** Opens the making of the maze in a viewer, in front of the game. */
  readonly stepByStep?: boolean;
  readonly seedIsTyped?: boolean;
  /** Puts the maze in the garden, whatever its size. */
  readonly isForChild?: boolean;
}

/** Asks for a game on a maze that is generated to order. */
export function orderRequest(
  services: Services,
  order: MazeOrder,
  rules: RuleSet,
  { terms, stepByStep = false, seedIsTyped = false, isForChild }: OrderOptions = {},
): GameRequest {
  const { client, preferences, board } = services;
  return {
    label: t('work.generating', { size: sizeInWords(sizeOfRecipe(order.recipe)) }),
    next: () =>
      orderRequest(services, { ...order, recipe: { ...order.recipe, seed: freshSeed() } }, rules, {
        terms,
        isForChild,
      }),
    async fetch(job) {
      const record = stepByStep || (preferences.get('animate') && !preferences.get('fog') && !board.reducesMotion);
      const made = await client.call('maze.generate', {
        job,
        record,
        trace: stepByStep ? 'lines' : undefined,
        ...order,
      });
      const usual = setupOf(made.maze, rules, terms);
      const setup: Setup = {
        ...usual,
        place: isForChild ? 'garden' : usual.place,
        firstAttempt: true,
      };
      const warning = aimReport(order, made, seedIsTyped);
      if (stepByStep) return { setup, warning, viewer: generationViewerOf(services, made, setup) };
      const recording = preferences.get('fog') ? undefined : made.recording;
      return {
        setup,
        warning,
        intro: recording && ((done) => new GenerationIntro(board, recording, setup.place, done)),
      };
    },
  };
}

/** Asks for a game on a maze that shows a picture. */
export function pictureRequest(services: Services, order: PictureMazeOrder): GameRequest {
  return {
    next: () => pictureRequest(services, { ...order, seed: freshSeed() }),
    async fetch(job) {
      const maze = await services.client.call('picture.make', { job, ...order });
      return { setup: { ...setupOf(maze, 'classic'), firstAttempt: true } };
    },
  };
}

export function dailyRequest(services: Services, day: string): GameRequest {
  return { ...orderRequest(services, { recipe: dailyRecipe(day) }, 'adventure'), label: undefined, isRepeatable: true };
}

/** Rejects if the share code is mistyped. Undefined if the player would rather not wait for so large a maze. */
export async function shareCodeRequest(services: Services, code: string): Promise<GameRequest | undefined> {
  const recipe = await services.client.call('share.read', { code });
  const day = dailyDateOf(recipe);
  if (day) return dailyRequest(services, day);
  if (!(await agreesToWait(services, recipe))) return undefined;
  return orderRequest(services, { recipe }, recipe.hazards ? 'adventure' : 'classic');
}

/** A viewer of the maze being made, if that was recorded. */
export function generationViewerOf(
  { board, catalogue }: Services,
  { maze, recording }: MadeMaze,
  { place, maze: { grid } }: Setup,
): GenerationViewer | undefined {
  const generator = catalogue.generators.find(({ id }) => id === maze.data.recipe?.generator);
  return generator && recording && new GenerationViewer(board, generator, recording, grid, place);
}

/** A recipe from a code has not passed the warning in the New maze dialog, so it is asked about here. */
async function agreesToWait(services: Services, recipe: Recipe): Promise<boolean> {
  const { catalogue, client, jobs, notices } = services;
  const slowness = await client.call('maze.estimate', { job: jobs.nextId(), recipe });
  const generator = catalogue.generators.find(({ id }) => id === recipe.generator);
  if (!slowness || !generator) return true;
  return notices.ask(t(`newMaze.slow.${slowness}`, { name: titleOf(generator) }), t('newMaze.makeAnyway'));
}

/** Says how the result of a search for a difficulty differs from the order. Empty if it does not. */
function aimReport({ recipe, aim }: MazeOrder, { maze, rating }: MadeMaze, seedIsTyped: boolean): string {
  if (!aim || !rating) return '';
  const { band, score } = rating;
  const seed = maze.data.recipe?.seed ?? recipe.seed;
  const sentences = [
    band !== aim && t('difficulty.missed', { wanted: t(`difficulty.${aim}`), band: t(`difficulty.${band}`), score }),
    seedIsTyped && seed !== recipe.seed && t('difficulty.otherSeed', { typed: recipe.seed, seed }),
  ];
  return sentences.filter(Boolean).join(' ');
}
