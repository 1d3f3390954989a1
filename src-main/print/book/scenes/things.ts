import airplane from '~emoji/flat/airplane';
import alarmClock from '~emoji/flat/alarm-clock';
import alien from '~emoji/flat/alien';
import artistPalette from '~emoji/flat/artist-palette';
import astronaut from '~emoji/flat/astronaut';
import automobile from '~emoji/flat/automobile';
import backpack from '~emoji/flat/backpack';
import battery from '~emoji/flat/battery';
import beachWithUmbrella from '~emoji/flat/beach-with-umbrella';
import bed from '~emoji/flat/bed';
import bell from '~emoji/flat/bell';
import bird from '~emoji/flat/bird';
import blossom from '~emoji/flat/blossom';
import boy from '~emoji/flat/boy';
import bus from '~emoji/flat/bus';
import busStop from '~emoji/flat/bus-stop';
import castle from '~emoji/flat/castle';
import christmasTree from '~emoji/flat/christmas-tree';
import circusTent from '~emoji/flat/circus-tent';
import cloud from '~emoji/flat/cloud';
import clownFace from '~emoji/flat/clown-face';
import crown from '~emoji/flat/crown';
import deciduousTree from '~emoji/flat/deciduous-tree';
import deer from '~emoji/flat/deer';
import deliveryTruck from '~emoji/flat/delivery-truck';
import desertIsland from '~emoji/flat/desert-island';
import detective from '~emoji/flat/detective';
import door from '~emoji/flat/door';
import droplet from '~emoji/flat/droplet';
import egg from '~emoji/flat/egg';
import farmer from '~emoji/flat/farmer';
import fire from '~emoji/flat/fire';
import fireEngine from '~emoji/flat/fire-engine';
import flyingSaucer from '~emoji/flat/flying-saucer';
import framedPicture from '~emoji/flat/framed-picture';
import fuelPump from '~emoji/flat/fuel-pump';
import fullMoon from '~emoji/flat/full-moon';
import gemStone from '~emoji/flat/gem-stone';
import ghost from '~emoji/flat/ghost';
import globeShowingAmericas from '~emoji/flat/globe-showing-americas';
import globeShowingEuropeAfrica from '~emoji/flat/globe-showing-europe-africa';
import gloves from '~emoji/flat/gloves';
import glowingStar from '~emoji/flat/glowing-star';
import goalNet from '~emoji/flat/goal-net';
import honeybee from '~emoji/flat/honeybee';
import house from '~emoji/flat/house';
import key from '~emoji/flat/key';
import locomotive from '~emoji/flat/locomotive';
import lotus from '~emoji/flat/lotus';
import loveLetter from '~emoji/flat/love-letter';
import nestWithEggs from '~emoji/flat/nest-with-eggs';
import oldWoman from '~emoji/flat/old-woman';
import parcel from '~emoji/flat/package';
import paintbrush from '~emoji/flat/paintbrush';
import pencil from '~emoji/flat/pencil';
import pick from '~emoji/flat/pick';
import prince from '~emoji/flat/prince';
import princess from '~emoji/flat/princess';
import puzzlePiece from '~emoji/flat/puzzle-piece';
import racingCar from '~emoji/flat/racing-car';
import redHeart from '~emoji/flat/red-heart';
import ringedPlanet from '~emoji/flat/ringed-planet';
import robot from '~emoji/flat/robot';
import rocket from '~emoji/flat/rocket';
import rooster from '~emoji/flat/rooster';
import seedling from '~emoji/flat/seedling';
import ship from '~emoji/flat/ship';
import snowCappedMountain from '~emoji/flat/snow-capped-mountain';
import snowmanWithoutSnow from '~emoji/flat/snowman-without-snow';
import soccerBall from '~emoji/flat/soccer-ball';
import star from '~emoji/flat/star';
import sun from '~emoji/flat/sun';
import sunWithFace from '~emoji/flat/sun-with-face';
import sunflower from '~emoji/flat/sunflower';
import tRex from '~emoji/flat/t-rex';
import tShirt from '~emoji/flat/t-shirt';
import teddyBear from '~emoji/flat/teddy-bear';
import thread from '~emoji/flat/thread';
import tractor from '~emoji/flat/tractor';
import trophy from '~emoji/flat/trophy';
import volcano from '~emoji/flat/volcano';
import wrappedGift from '~emoji/flat/wrapped-gift';
import type { StockScene } from './stock-scene';

export const THING_SCENES: readonly StockScene[] = [
  { story: 'teddy', figure: teddyBear, start: teddyBear, finish: bed },
  { story: 'robot', figure: robot, start: robot, finish: battery },
  { story: 'alien', figure: alien, start: alien, finish: flyingSaucer },
  { story: 'ghost', figure: ghost, start: ghost, finish: castle },
  { story: 'snowman', figure: snowmanWithoutSnow, start: snowmanWithoutSnow, finish: gloves, isSlender: true },
  { story: 'house', figure: house, start: key, finish: door },
  { story: 'castle', figure: castle, start: princess, finish: castle },
  { story: 'circus', figure: circusTent, start: clownFace, finish: circusTent },
  { story: 'rocket', figure: rocket, start: rocket, finish: ringedPlanet, isSlender: true },
  { story: 'saucer', figure: flyingSaucer, start: flyingSaucer, finish: globeShowingAmericas, isSlender: true },
  { story: 'car', figure: automobile, start: automobile, finish: fuelPump },
  { story: 'bus', figure: bus, start: bus, finish: busStop },
  { story: 'fireEngine', figure: fireEngine, start: fireEngine, finish: fire },
  { story: 'lorry', figure: deliveryTruck, start: parcel, finish: deliveryTruck },
  { story: 'tractor', figure: tractor, start: farmer, finish: tractor },
  { story: 'train', figure: locomotive, start: locomotive, finish: snowCappedMountain, isSlender: true },
  { story: 'ship', figure: ship, start: ship, finish: desertIsland },
  { story: 'star', figure: star, start: astronaut, finish: glowingStar },
  { story: 'sun', figure: sunWithFace, start: sunflower, finish: sun, isSlender: true },
  { story: 'cloud', figure: cloud, start: droplet, finish: seedling },
  { story: 'globe', figure: globeShowingEuropeAfrica, start: airplane, finish: beachWithUmbrella, isRound: true },
  { story: 'tree', figure: deciduousTree, start: bird, finish: nestWithEggs },
  { story: 'heart', figure: redHeart, start: loveLetter, finish: oldWoman },
  { story: 'present', figure: wrappedGift, start: boy, finish: wrappedGift },
  { story: 'crown', figure: crown, start: crown, finish: prince, isSlender: true },
  { story: 'gem', figure: gemStone, start: pick, finish: gemStone },
  { story: 'trophy', figure: trophy, start: racingCar, finish: trophy, isSlender: true },
  { story: 'football', figure: soccerBall, start: soccerBall, finish: goalNet, isRound: true },
  { story: 'backpack', figure: backpack, start: pencil, finish: backpack },
  { story: 'clock', figure: alarmClock, start: rooster, finish: alarmClock },
  { story: 'palette', figure: artistPalette, start: paintbrush, finish: framedPicture },
  { story: 'moon', figure: fullMoon, start: astronaut, finish: rocket, isRound: true },
  { story: 'bell', figure: bell, start: deer, finish: bell },
  { story: 'volcano', figure: volcano, start: tRex, finish: egg, isSlender: true },
  { story: 'puzzle', figure: puzzlePiece, start: detective, finish: puzzlePiece, isSlender: true },
  { story: 'shirt', figure: tShirt, start: thread, finish: tShirt },
  { story: 'fir', figure: christmasTree, start: star, finish: christmasTree, isSlender: true },
  { story: 'lily', figure: lotus, start: honeybee, finish: blossom, isRound: true },
];
