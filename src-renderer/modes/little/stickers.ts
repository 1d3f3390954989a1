import type { Emoji } from '#shared/drawing/emoji';
import artistPalette from '~emoji/flat/artist-palette';
import balloon from '~emoji/flat/balloon';
import birthdayCake from '~emoji/flat/birthday-cake';
import butterfly from '~emoji/flat/butterfly';
import castle from '~emoji/flat/castle';
import cherries from '~emoji/flat/cherries';
import circusTent from '~emoji/flat/circus-tent';
import crown from '~emoji/flat/crown';
import dolphin from '~emoji/flat/dolphin';
import doughnut from '~emoji/flat/doughnut';
import dragon from '~emoji/flat/dragon';
import drum from '~emoji/flat/drum';
import ferrisWheel from '~emoji/flat/ferris-wheel';
import fireEngine from '~emoji/flat/fire-engine';
import flamingo from '~emoji/flat/flamingo';
import flyingSaucer from '~emoji/flat/flying-saucer';
import fourLeafClover from '~emoji/flat/four-leaf-clover';
import fox from '~emoji/flat/fox';
import frog from '~emoji/flat/frog';
import gemStone from '~emoji/flat/gem-stone';
import giraffe from '~emoji/flat/giraffe';
import hedgehog from '~emoji/flat/hedgehog';
import helicopter from '~emoji/flat/helicopter';
import kite from '~emoji/flat/kite';
import koala from '~emoji/flat/koala';
import ladyBeetle from '~emoji/flat/lady-beetle';
import lion from '~emoji/flat/lion';
import locomotive from '~emoji/flat/locomotive';
import mushroom from '~emoji/flat/mushroom';
import octopus from '~emoji/flat/octopus';
import owl from '~emoji/flat/owl';
import panda from '~emoji/flat/panda';
import parrot from '~emoji/flat/parrot';
import penguin from '~emoji/flat/penguin';
import pizza from '~emoji/flat/pizza';
import racingCar from '~emoji/flat/racing-car';
import ringedPlanet from '~emoji/flat/ringed-planet';
import robot from '~emoji/flat/robot';
import rocket from '~emoji/flat/rocket';
import sailboat from '~emoji/flat/sailboat';
import snail from '~emoji/flat/snail';
import softIceCream from '~emoji/flat/soft-ice-cream';
import spoutingWhale from '~emoji/flat/spouting-whale';
import sunWithFace from '~emoji/flat/sun-with-face';
import tRex from '~emoji/flat/t-rex';
import teddyBear from '~emoji/flat/teddy-bear';
import tractor from '~emoji/flat/tractor';
import wrappedGift from '~emoji/flat/wrapped-gift';

/** In the order of the album. Only the number of a player's stickers is stored, so this list never changes. */
export const STICKERS: readonly Emoji[] = [
  ...[lion, panda, fox, frog, owl, penguin, koala, giraffe],
  ...[spoutingWhale, dolphin, ladyBeetle, snail, parrot, flamingo, hedgehog, tRex],
  ...[rocket, locomotive, fireEngine, helicopter, racingCar, flyingSaucer, tractor, sailboat],
  ...[balloon, kite, teddyBear, crown, gemStone, wrappedGift, drum, artistPalette],
  ...[castle, ferrisWheel, circusTent, robot, ringedPlanet, sunWithFace, dragon, octopus],
  ...[softIceCream, birthdayCake, pizza, cherries, doughnut, fourLeafClover, mushroom, butterfly],
];

/** It shares no factor with the number of stickers, so the album fills here and there, and leaves no place out. */
const STRIDE = 13;
/** Once the album is full, each win gives one of its stickers a star, up to this many. */
export const MOST_STICKER_STARS = 3;

/** The place in the album of the sticker that a player wins after that many others. */
export function placeOfSticker(before: number): number {
  return (before * STRIDE) % STICKERS.length;
}

/** For each place in the album, how often its sticker has been won. */
export function albumOf(wins: number): number[] {
  const { length } = STICKERS;
  const album = STICKERS.map(() => Math.floor(wins / length));
  for (let win = 0; win < wins % length; win++) album[placeOfSticker(win)]++;
  return album;
}
