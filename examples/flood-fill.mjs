// A flood fill: number each cell by its distance from the goal, walk downhill, and count again at every step.
//   mazewright mouse FILE --contest --watch -- node flood-fill.mjs
// It takes its start for 0,0 and aims for the centre. If the goal is not there, it searches the rest.
import { createInterface } from 'node:readline';

const input = createInterface({ input: process.stdin });
const answers = input[Symbol.asyncIterator]();
const tell = (...words) => console.log(words.join(' '));
async function ask(command) {
  tell(command);
  return (await answers.next()).value;
}

const [width, height] = [Number(await ask('mazeWidth')), Number(await ask('mazeHeight'))];
const WAYS = [0, 1, 2, 3]; // north, east, south, west
const cells = new Map();
function cellAt(x, y) {
  if (!cells.has(`${x} ${y}`)) cells.set(`${x} ${y}`, { x, y, walls: [], visited: false });
  return cells.get(`${x} ${y}`);
}
const placeBeside = ({ x, y }, way) => [x + [0, 1, 0, -1][way], y + [1, 0, -1, 0][way]];
const beside = (cell, way) => cells.get(placeBeside(cell, way).join(' '));
const isOpen = (cell, way) => beside(cell, way) && !cell.walls[way] && !beside(cell, way).walls[(way + 2) % 4];
for (let x = 0; x < width; x++) for (let y = 0; y < height; y++) cellAt(x, y);
const isCentre = ({ x, y }) => Math.abs(2 * x + 1 - width) < 2 && Math.abs(2 * y + 1 - height) < 2;

/** Distances from the unvisited cells that are wanted. A wall that has not been seen counts as open. */
function flood(isWanted) {
  const distances = new Map([...cells.values()].filter((c) => !c.visited && isWanted(c)).map((c) => [c, 0]));
  for (const [cell, distance] of distances)
    for (const way of WAYS)
      if (isOpen(cell, way) && !distances.has(beside(cell, way))) distances.set(beside(cell, way), distance + 1);
  return distances;
}

let here = cellAt(0, 0);
let heading = 0;
while ((await ask('getStat best-run-distance')) === '-1') {
  here.visited = true;
  tell('setColor', here.x, here.y, 'Y');
  for (const [turn, sensor] of ['wallFront', 'wallRight', 'wallBack', 'wallLeft'].entries()) {
    const way = (heading + turn) % 4;
    here.walls[way] = (await ask(sensor)) === 'true';
    if (here.walls[way]) tell('setWall', here.x, here.y, 'nesw'[way]);
    else cellAt(...placeBeside(here, way));
  }
  let distances = flood(isCentre);
  if (!distances.has(here)) distances = flood(() => true);
  if (!distances.has(here)) break;
  for (const [cell, distance] of distances) {
    if (cell.shown !== distance) tell('setText', cell.x, cell.y, distance);
    cell.shown = distance;
  }
  const isDownhill = (way) => isOpen(here, way) && distances.get(beside(here, way)) < distances.get(here);
  const turn = [0, 1, 3, 2].find((turn) => isDownhill((heading + turn) % 4));
  for (const command of [[], ['turnRight'], ['turnRight', 'turnRight'], ['turnLeft']][turn]) await ask(command);
  heading = (heading + turn) % 4;
  await ask('moveForward');
  here = beside(here, heading);
}
input.close();
