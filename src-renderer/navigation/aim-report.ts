import type { MadeMaze, MazeOrder } from '../../src-shared/ipc/studio';
import { t } from '../../src-shared/text/translate';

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
