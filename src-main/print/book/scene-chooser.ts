import { Random } from '#main/engine/random/random';
import { drawingOfEmoji } from '#main/pictures/figure/emoji-drawing';
import type { BookOrder } from '#shared/print/book';
import coral from '~emoji/flat/coral';
import dolphin from '~emoji/flat/dolphin';
import fish from '~emoji/flat/fish';
import type { BookScene } from './book-scene';
import { OwnArt } from './own-art';
import { ANIMAL_SCENES } from './scenes/animals';
import { FOOD_SCENES } from './scenes/food';
import type { StockScene } from './scenes/stock-scene';
import { THING_SCENES } from './scenes/things';

/* Kept books depend on these scenes and their order. A different list needs a preset of its own. */
export const STOCK_SCENES: readonly StockScene[] = [...ANIMAL_SCENES, ...FOOD_SCENES, ...THING_SCENES];

/** One page in this many has a round maze, as long as there are discs left. */
const ROUND_EVERY = 9;
const FIRST_ROUND = 4;
const TITLE_SCENE: StockScene = { story: 'fish', figure: dolphin, start: fish, finish: coral };

/** Gives each maze of a book its scene. No scene comes twice while an unused one would suit. */
export class SceneChooser {
  private readonly own: OwnArt;
  /** The user's own pictures fill this many pages at the front. */
  private readonly ownPages: number;
  /** For each of the other pages, its scene and then the spare ones that a reroll takes in turn. */
  private readonly candidates: StockScene[][] = [];

  constructor(
    { art = [], preset, count, seed }: BookOrder,
    private readonly isCoarse: (index: number) => boolean,
  ) {
    this.own = new OwnArt(art);
    this.ownPages = preset ? art.length : count;
    const random = new Random(`scenes:${seed}`, 'aim');
    const unused = random.shuffled(STOCK_SCENES);
    for (let index = this.ownPages; index < count; index++) {
      while (!this.assign(unused, index)) unused.push(...random.shuffled(STOCK_SCENES));
    }
    // Spares belong to one page each, so that no rerolls can make two pages alike.
    const used = new Set(this.candidates.flat());
    const spares = unused.filter((scene) => !used.has(scene));
    for (let hasAssigned = true; hasAssigned; ) {
      hasAssigned = false;
      for (let index = this.ownPages; index < count; index++) if (this.assign(spares, index)) hasAssigned = true;
    }
  }

  get(index: number, reroll: number): BookScene {
    if (index < this.ownPages) return this.own.sceneAt(index);
    const scenes = this.candidates[index];
    return sceneOf(scenes[reroll % scenes.length]);
  }

  /** The user's first picture, or else a figure that no page has. */
  get title(): BookScene {
    return this.ownPages > 0 ? this.own.sceneAt(0) : sceneOf(TITLE_SCENE);
  }

  /** Moves the first scene that suits the page from `unused` to the page's candidates. False if none suits. */
  private assign(unused: StockScene[], index: number): boolean {
    const fits = ({ isSlender }: StockScene): boolean => !isSlender || !this.isCoarse(index);
    const wantsRound = index % ROUND_EVERY === FIRST_ROUND && unused.some(({ isRound }) => isRound);
    const at = unused.findIndex((scene) => fits(scene) && Boolean(scene.isRound) === wantsRound);
    if (at >= 0) this.candidates[index] = [...(this.candidates[index] ?? []), ...unused.splice(at, 1)];
    return at >= 0;
  }
}

function sceneOf({ story, figure, start, finish, isRound }: StockScene): BookScene {
  return {
    line: `stories.${story}`,
    start,
    finish,
    drawing: () => drawingOfEmoji(figure),
    ...(isRound && { disc: figure }),
  };
}
