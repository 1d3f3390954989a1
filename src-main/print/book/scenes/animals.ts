import babyChick from '~emoji/flat/baby-chick';
import balloon from '~emoji/flat/balloon';
import banana from '~emoji/flat/banana';
import bathtub from '~emoji/flat/bathtub';
import bear from '~emoji/flat/bear';
import blossom from '~emoji/flat/blossom';
import blueberries from '~emoji/flat/blueberries';
import bone from '~emoji/flat/bone';
import books from '~emoji/flat/books';
import brownMushroom from '~emoji/flat/brown-mushroom';
import butterfly from '~emoji/flat/butterfly';
import cat from '~emoji/flat/cat';
import catFace from '~emoji/flat/cat-face';
import chestnut from '~emoji/flat/chestnut';
import chicken from '~emoji/flat/chicken';
import chipmunk from '~emoji/flat/chipmunk';
import coral from '~emoji/flat/coral';
import cow from '~emoji/flat/cow';
import cowFace from '~emoji/flat/cow-face';
import crown from '~emoji/flat/crown';
import deciduousTree from '~emoji/flat/deciduous-tree';
import dog from '~emoji/flat/dog';
import dogFace from '~emoji/flat/dog-face';
import dolphin from '~emoji/flat/dolphin';
import dragon from '~emoji/flat/dragon';
import dragonFace from '~emoji/flat/dragon-face';
import duck from '~emoji/flat/duck';
import earOfCorn from '~emoji/flat/ear-of-corn';
import egg from '~emoji/flat/egg';
import elephant from '~emoji/flat/elephant';
import ewe from '~emoji/flat/ewe';
import feather from '~emoji/flat/feather';
import fish from '~emoji/flat/fish';
import fourLeafClover from '~emoji/flat/four-leaf-clover';
import fox from '~emoji/flat/fox';
import frog from '~emoji/flat/frog';
import frontFacingBabyChick from '~emoji/flat/front-facing-baby-chick';
import gemStone from '~emoji/flat/gem-stone';
import grapes from '~emoji/flat/grapes';
import greenApple from '~emoji/flat/green-apple';
import hamster from '~emoji/flat/hamster';
import hatchingChick from '~emoji/flat/hatching-chick';
import hedgehog from '~emoji/flat/hedgehog';
import herb from '~emoji/flat/herb';
import hippopotamus from '~emoji/flat/hippopotamus';
import horse from '~emoji/flat/horse';
import horseFace from '~emoji/flat/horse-face';
import koala from '~emoji/flat/koala';
import ladyBeetle from '~emoji/flat/lady-beetle';
import leafyGreen from '~emoji/flat/leafy-green';
import lion from '~emoji/flat/lion';
import lotus from '~emoji/flat/lotus';
import mapleLeaf from '~emoji/flat/maple-leaf';
import meatOnBone from '~emoji/flat/meat-on-bone';
import monkey from '~emoji/flat/monkey';
import monkeyFace from '~emoji/flat/monkey-face';
import mouse from '~emoji/flat/mouse';
import mouseFace from '~emoji/flat/mouse-face';
import nestWithEggs from '~emoji/flat/nest-with-eggs';
import owl from '~emoji/flat/owl';
import oyster from '~emoji/flat/oyster';
import palmTree from '~emoji/flat/palm-tree';
import panda from '~emoji/flat/panda';
import peanuts from '~emoji/flat/peanuts';
import penguin from '~emoji/flat/penguin';
import pig from '~emoji/flat/pig';
import pigFace from '~emoji/flat/pig-face';
import pineDecoration from '~emoji/flat/pine-decoration';
import rabbit from '~emoji/flat/rabbit';
import rabbitFace from '~emoji/flat/rabbit-face';
import rainbow from '~emoji/flat/rainbow';
import ringBuoy from '~emoji/flat/ring-buoy';
import sauropod from '~emoji/flat/sauropod';
import seal from '~emoji/flat/seal';
import shark from '~emoji/flat/shark';
import sheafOfRice from '~emoji/flat/sheaf-of-rice';
import snail from '~emoji/flat/snail';
import spoutingWhale from '~emoji/flat/spouting-whale';
import swan from '~emoji/flat/swan';
import tiger from '~emoji/flat/tiger';
import tigerFace from '~emoji/flat/tiger-face';
import toothbrush from '~emoji/flat/toothbrush';
import tropicalFish from '~emoji/flat/tropical-fish';
import tulip from '~emoji/flat/tulip';
import turtle from '~emoji/flat/turtle';
import umbrella from '~emoji/flat/umbrella';
import unicorn from '~emoji/flat/unicorn';
import volleyball from '~emoji/flat/volleyball';
import waterWave from '~emoji/flat/water-wave';
import whale from '~emoji/flat/whale';
import yarn from '~emoji/flat/yarn';
import type { StockScene } from './stock-scene';

export const ANIMAL_SCENES: readonly StockScene[] = [
  { story: 'cat', figure: catFace, start: cat, finish: yarn },
  { story: 'dog', figure: dogFace, start: dog, finish: bone },
  { story: 'mouse', figure: mouseFace, start: mouse, finish: sheafOfRice },
  { story: 'rabbit', figure: rabbitFace, start: rabbit, finish: fourLeafClover },
  { story: 'fox', figure: fox, start: fox, finish: grapes },
  { story: 'bear', figure: bear, start: bear, finish: blueberries },
  { story: 'panda', figure: panda, start: panda, finish: pineDecoration },
  { story: 'koala', figure: koala, start: koala, finish: deciduousTree },
  { story: 'tiger', figure: tigerFace, start: tiger, finish: meatOnBone },
  { story: 'lion', figure: lion, start: lion, finish: crown },
  { story: 'cow', figure: cowFace, start: cow, finish: herb, isSlender: true },
  { story: 'pig', figure: pigFace, start: pig, finish: bathtub },
  { story: 'frog', figure: frog, start: frog, finish: lotus },
  { story: 'monkey', figure: monkeyFace, start: monkey, finish: banana },
  { story: 'hamster', figure: hamster, start: hamster, finish: peanuts, isSlender: true },
  { story: 'unicorn', figure: unicorn, start: unicorn, finish: rainbow },
  { story: 'horse', figure: horseFace, start: horse, finish: greenApple },
  { story: 'hen', figure: chicken, start: babyChick, finish: chicken },
  { story: 'penguin', figure: penguin, start: penguin, finish: fish },
  { story: 'egg', figure: hatchingChick, start: egg, finish: nestWithEggs },
  { story: 'chick', figure: babyChick, start: frontFacingBabyChick, finish: earOfCorn },
  { story: 'owl', figure: owl, start: owl, finish: books },
  { story: 'duck', figure: duck, start: duck, finish: umbrella },
  { story: 'swan', figure: swan, start: swan, finish: feather, isSlender: true },
  { story: 'turtle', figure: turtle, start: turtle, finish: waterWave },
  { story: 'dinosaur', figure: sauropod, start: sauropod, finish: palmTree, isSlender: true },
  { story: 'whale', figure: whale, start: spoutingWhale, finish: dolphin },
  { story: 'seal', figure: seal, start: seal, finish: volleyball },
  { story: 'fish', figure: fish, start: fish, finish: coral },
  { story: 'reefFish', figure: tropicalFish, start: tropicalFish, finish: oyster },
  { story: 'shark', figure: shark, start: shark, finish: toothbrush, isSlender: true },
  { story: 'snail', figure: snail, start: snail, finish: leafyGreen },
  { story: 'butterfly', figure: butterfly, start: butterfly, finish: tulip },
  { story: 'ladybird', figure: ladyBeetle, start: ladyBeetle, finish: mapleLeaf },
  { story: 'elephant', figure: elephant, start: elephant, finish: balloon },
  { story: 'hippo', figure: hippopotamus, start: hippopotamus, finish: ringBuoy },
  { story: 'hedgehog', figure: hedgehog, start: hedgehog, finish: brownMushroom, isSlender: true },
  { story: 'chipmunk', figure: chipmunk, start: chipmunk, finish: chestnut },
  { story: 'sheep', figure: ewe, start: ewe, finish: blossom, isSlender: true },
  { story: 'dragon', figure: dragonFace, start: dragon, finish: gemStone, isSlender: true },
];
