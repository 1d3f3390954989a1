import type { VNode } from 'preact';
import type { Emoji } from '#shared/drawing/emoji';
import type { ChildPlace } from '#shared/game/places';
import type { Dimensions } from '#shared/grid/area';
import type { Box } from '#shared/grid/geometry';
import blossom from '~emoji/flat/blossom';
import bubbles from '~emoji/flat/bubbles';
import butterfly from '~emoji/flat/butterfly';
import candy from '~emoji/flat/candy';
import coral from '~emoji/flat/coral';
import cow from '~emoji/flat/cow';
import crab from '~emoji/flat/crab';
import cupcake from '~emoji/flat/cupcake';
import deciduousTree from '~emoji/flat/deciduous-tree';
import doughnut from '~emoji/flat/doughnut';
import evergreenTree from '~emoji/flat/evergreen-tree';
import jellyfish from '~emoji/flat/jellyfish';
import ladyBeetle from '~emoji/flat/lady-beetle';
import lollipop from '~emoji/flat/lollipop';
import octopus from '~emoji/flat/octopus';
import palmTree from '~emoji/flat/palm-tree';
import penguin from '~emoji/flat/penguin';
import pig from '~emoji/flat/pig';
import rooster from '~emoji/flat/rooster';
import sailboat from '~emoji/flat/sailboat';
import sheafOfRice from '~emoji/flat/sheaf-of-rice';
import sled from '~emoji/flat/sled';
import snowflake from '~emoji/flat/snowflake';
import snowman from '~emoji/flat/snowman';
import softIceCream from '~emoji/flat/soft-ice-cream';
import spiralShell from '~emoji/flat/spiral-shell';
import tractor from '~emoji/flat/tractor';
import tropicalFish from '~emoji/flat/tropical-fish';
import tulip from '~emoji/flat/tulip';
import umbrellaOnGround from '~emoji/flat/umbrella-on-ground';
import { EmojiPicture } from './emoji-picture';

const PICTURES: Readonly<Record<ChildPlace, readonly Emoji[]>> = {
  garden: [deciduousTree, tulip, butterfly, blossom, ladyBeetle],
  beach: [palmTree, crab, sailboat, spiralShell, umbrellaOnGround],
  sweets: [lollipop, cupcake, candy, doughnut, softIceCream],
  farm: [tractor, rooster, pig, sheafOfRice, cow],
  snow: [snowman, evergreenTree, penguin, snowflake, sled],
  reef: [coral, tropicalFish, octopus, bubbles, jellyfish],
};

/** In CSS pixels. */
const SMALLEST = 40;
/** Of the maze's shorter side. Larger pictures would draw the eye from the animal. */
const LARGEST_SHARE = 0.15;
const PER_SIDE = 3;

interface SurroundingsProps {
  readonly place: ChildPlace;
  readonly maze: Dimensions;
  /** What the buttons leave of the window. The maze lies in its middle. */
  readonly free: Box;
}

/** Pictures of the place on both sides of the maze, where there is room. */
export function Surroundings({ place, maze, free }: SurroundingsProps): VNode | null {
  const isBeside = free.width - maze.width > free.height - maze.height;
  const [room, length] = isBeside
    ? [(free.width - maze.width) / 2, free.height]
    : [(free.height - maze.height) / 2, free.width];
  const size = Math.min(0.62 * room, length / (PER_SIDE + 1), LARGEST_SHARE * Math.min(maze.width, maze.height));
  if (size < SMALLEST) return null;
  const pictures = PICTURES[place];
  return (
    <div class="surroundings">
      {Array.from({ length: 2 * PER_SIDE }, (_, at) => {
        const fromEdge = size / 2 + (0.85 * room - size) * (at % 2 ? 0.75 : 0.2);
        const across = at < PER_SIDE ? fromEdge : (isBeside ? free.width : free.height) - fromEdge;
        const along = (length * ((at % PER_SIDE) + 0.5)) / PER_SIDE;
        const [x, y] = isBeside ? [across, along] : [along, across];
        const style = { left: `${free.x + x}px`, top: `${free.y + y}px`, '--size': `${size}px` };
        return (
          <span key={at} class="placed" style={style}>
            <EmojiPicture emoji={pictures[at % pictures.length]} />
          </span>
        );
      })}
    </div>
  );
}
