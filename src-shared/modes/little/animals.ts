import type { Emoji } from '#shared/drawing/emoji';
import banana from '~emoji/flat/banana';
import bone from '~emoji/flat/bone';
import carrot from '~emoji/flat/carrot';
import cat from '~emoji/flat/cat';
import cheeseWedge from '~emoji/flat/cheese-wedge';
import chestnut from '~emoji/flat/chestnut';
import chipmunk from '~emoji/flat/chipmunk';
import dog from '~emoji/flat/dog';
import elephant from '~emoji/flat/elephant';
import fish from '~emoji/flat/fish';
import herb from '~emoji/flat/herb';
import honeybee from '~emoji/flat/honeybee';
import horse from '~emoji/flat/horse';
import monkey from '~emoji/flat/monkey';
import mouse from '~emoji/flat/mouse';
import rabbit from '~emoji/flat/rabbit';
import rainbow from '~emoji/flat/rainbow';
import redApple from '~emoji/flat/red-apple';
import sauropod from '~emoji/flat/sauropod';
import strawberry from '~emoji/flat/strawberry';
import sunflower from '~emoji/flat/sunflower';
import turtle from '~emoji/flat/turtle';
import unicorn from '~emoji/flat/unicorn';
import watermelon from '~emoji/flat/watermelon';
import type { AnimalId } from './mode';

export interface Animal {
  /** It faces left. */
  readonly picture: Emoji;
  readonly wants: Emoji;
}

export const ANIMALS: Readonly<Record<AnimalId, Animal>> = {
  rabbit: { picture: rabbit, wants: carrot },
  dog: { picture: dog, wants: bone },
  cat: { picture: cat, wants: fish },
  mouse: { picture: mouse, wants: cheeseWedge },
  monkey: { picture: monkey, wants: banana },
  bee: { picture: honeybee, wants: sunflower },
  squirrel: { picture: chipmunk, wants: chestnut },
  horse: { picture: horse, wants: redApple },
  elephant: { picture: elephant, wants: watermelon },
  turtle: { picture: turtle, wants: strawberry },
  unicorn: { picture: unicorn, wants: rainbow },
  dinosaur: { picture: sauropod, wants: herb },
};
