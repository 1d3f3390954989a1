import ant from '~emoji/flat/ant';
import avocado from '~emoji/flat/avocado';
import basket from '~emoji/flat/basket';
import bat from '~emoji/flat/bat';
import birthdayCake from '~emoji/flat/birthday-cake';
import broccoli from '~emoji/flat/broccoli';
import bug from '~emoji/flat/bug';
import candle from '~emoji/flat/candle';
import carrot from '~emoji/flat/carrot';
import cheeseWedge from '~emoji/flat/cheese-wedge';
import cherries from '~emoji/flat/cherries';
import cookie from '~emoji/flat/cookie';
import cupWithStraw from '~emoji/flat/cup-with-straw';
import cupcake from '~emoji/flat/cupcake';
import earOfCorn from '~emoji/flat/ear-of-corn';
import glassOfMilk from '~emoji/flat/glass-of-milk';
import goat from '~emoji/flat/goat';
import hamburger from '~emoji/flat/hamburger';
import hippopotamus from '~emoji/flat/hippopotamus';
import honeyPot from '~emoji/flat/honey-pot';
import honeybee from '~emoji/flat/honeybee';
import hotBeverage from '~emoji/flat/hot-beverage';
import houseWithGarden from '~emoji/flat/house-with-garden';
import jackOLantern from '~emoji/flat/jack-o-lantern';
import lemon from '~emoji/flat/lemon';
import motorScooter from '~emoji/flat/motor-scooter';
import mouse from '~emoji/flat/mouse';
import mushroom from '~emoji/flat/mushroom';
import parrot from '~emoji/flat/parrot';
import pear from '~emoji/flat/pear';
import pineapple from '~emoji/flat/pineapple';
import pizza from '~emoji/flat/pizza';
import polarBear from '~emoji/flat/polar-bear';
import popcorn from '~emoji/flat/popcorn';
import rabbit from '~emoji/flat/rabbit';
import raccoon from '~emoji/flat/raccoon';
import redApple from '~emoji/flat/red-apple';
import sloth from '~emoji/flat/sloth';
import softIceCream from '~emoji/flat/soft-ice-cream';
import strawberry from '~emoji/flat/strawberry';
import teapot from '~emoji/flat/teapot';
import turtle from '~emoji/flat/turtle';
import watermelon from '~emoji/flat/watermelon';
import type { StockScene } from './stock-scene';

export const FOOD_SCENES: readonly StockScene[] = [
  { story: 'apple', figure: redApple, start: bug, finish: redApple },
  { story: 'pear', figure: pear, start: pear, finish: basket },
  { story: 'strawberry', figure: strawberry, start: turtle, finish: strawberry, isSlender: true },
  { story: 'watermelon', figure: watermelon, start: hippopotamus, finish: watermelon, isSlender: true },
  { story: 'lemon', figure: lemon, start: lemon, finish: cupWithStraw },
  { story: 'pineapple', figure: pineapple, start: parrot, finish: pineapple },
  { story: 'carrot', figure: carrot, start: rabbit, finish: carrot, isSlender: true },
  { story: 'broccoli', figure: broccoli, start: goat, finish: broccoli },
  { story: 'mushroom', figure: mushroom, start: ant, finish: mushroom },
  { story: 'cheese', figure: cheeseWedge, start: mouse, finish: cheeseWedge },
  { story: 'pizza', figure: pizza, start: motorScooter, finish: houseWithGarden },
  { story: 'burger', figure: hamburger, start: raccoon, finish: hamburger },
  { story: 'cupcake', figure: cupcake, start: cherries, finish: cupcake },
  { story: 'cake', figure: birthdayCake, start: candle, finish: birthdayCake },
  { story: 'iceCream', figure: softIceCream, start: polarBear, finish: softIceCream },
  { story: 'cookie', figure: cookie, start: cookie, finish: glassOfMilk, isRound: true },
  { story: 'honey', figure: honeyPot, start: honeybee, finish: honeyPot },
  { story: 'teapot', figure: teapot, start: teapot, finish: hotBeverage },
  { story: 'pumpkin', figure: jackOLantern, start: bat, finish: jackOLantern },
  { story: 'popcorn', figure: popcorn, start: earOfCorn, finish: popcorn },
  { story: 'avocado', figure: avocado, start: sloth, finish: avocado },
];
