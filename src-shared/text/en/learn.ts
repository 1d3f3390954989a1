export default {
  start: 'Start',
  goOn: 'Go on',
  showMe: 'Show me',
  again: 'Take the lesson again',
  next: 'Next: {{name}}',
  nextShort: 'Next',
  right: 'Right',
  alsoRight: 'Right: the rule allows that too',
  remember: 'Remember',
  cellsSeen: 'Cells seen',
  intro: {
    bfs: 'Find the shortest way from the ring to the green exit. Cells that have been found wait in a queue, and are searched in the order in which they came. The numbers count steps from the start.',
    dfs: 'The same maze as for breadth-first, with a stack in place of the queue. The search always goes on from the newest cell, and backs up only when it is stuck.',
    'a-star':
      'A* finds a shortest way from the ring to the door without looking everywhere. It scores each cell: g steps from the start, plus h steps left if there were no walls. The sum is f. Found cells wait in a heap, which hands out the lowest f.',
    backtracker:
      'Now make a maze. Every wall stands at first. The backtracker digs at random into cells where it has not been, and keeps the way back on a stack.',
    prim: 'The maze grows from one cell. Each wall on its edge gets a random weight, and the lightest one opens next.',
    kruskal:
      'Cells that are joined by passages form a set, and share a colour. The walls are taken in shuffled order, and one opens only if it stands between two different sets.',
    division:
      'This one builds walls. It splits an empty room at a random place, by a wall with one gap, and then does the same to each part. The parts wait on a stack.',
  },
  idea: {
    bfs: 'A queue searches all cells 1 step away, then all 2 steps away, and so on. So it first meets the exit by a shortest way, but it has to look in every direction.',
    dfs: 'A stack follows one way to its end before it tries another. What is left on the stack is a route, but it need not be the shortest.',
    'a-star':
      'A* never searches a cell whose f is above the length of the best route, so it sees fewer cells. And since h never overestimates, its route is still a shortest one.',
    backtracker:
      'It is depth-first search that digs. Each cell is entered once, so there are no loops. It backs up only when stuck, so the corridors are long.',
    prim: 'Prim grows one tree, always through the lightest wall anywhere on its edge. It jumps about, so the maze has many short dead ends.',
    kruskal:
      'Opening a wall inside a set would make a loop, so Kruskal only joins different sets. When one set is left, exactly one way leads between any two cells.',
    division:
      'Each wall has exactly one gap, so the two parts stay joined in exactly one way. The same rule on ever smaller rooms makes the whole maze: that is recursion.',
  },
  ask: {
    cell: 'Which cell comes next?',
    joins: 'Which cell joins the maze next?',
    wall: 'Which wall opens next? Choose a cell beside it.',
    room: 'Which room is divided next? Choose any cell in it.',
    tie: 'Several cells tie. Which may come next?',
    nearest: 'Is the cell nearest the door next? Choose.',
    neighbour: 'Which new neighbour of {{from}} gets the lowest f?',
    how: 'Click it in the maze, or move to it with the arrows and press Enter (A on a gamepad).',
  },
  why: {
    oldest: '{{cell}} has waited longest. A queue is first in, first out.',
    wave: 'The search jumps to {{cell}}. Every cell numbered {{steps}} is taken before any that is farther, so it spreads like a wave.',
    blind:
      '{{cell}} is next, although other cells lie nearer to the exit. The queue knows nothing of where the exit is.',
    exitWaits:
      'Even the exit waits its turn, behind {{cell}}. The numbers in the queue never go down, so no later cell can lead to it in fewer steps.',
    lowestSum:
      '{{cell}} has the lowest f: {{g}} + {{h}} = {{f}}. A step towards the exit keeps f as it is, and a step away adds 2.',
    equalSums: 'The lowest f is {{f}}, and several cells have it.',
    notNearest:
      'Another cell is nearer to the exit, but took too many steps to reach. A* counts both, and the lowest sum is {{f}}.',
    bestNeighbour:
      'All new neighbours get g = {{g}}, so h decides. {{cell}} is nearest to the door: {{g}} + {{h}} = {{f}}.',
    deeper: 'It goes on from {{top}}, the top of the stack.',
    deadEnd: '{{top}} has no new neighbour, so it comes off the stack. That leads one step back, to {{cell}}.',
    resume: 'It backs up only as far as it must. {{top}} still has a new neighbour, so a new branch begins here.',
    anyWay: 'It does not look where the exit is.',
    noLoop: '{{cell}} is the only new neighbour. Digging into any other would make a loop.',
    lightest: 'The wall to {{cell}} weighs {{weight}}, the least in the heap.',
    anywhere:
      '{{cell}} is far from the newest cell, but that does not matter. Its wall, {{weight}}, is the lightest on the whole edge.',
    useless:
      'Wall {{lighter}} is lighter, but has the maze on both sides, and would make a loop. It is dropped, and {{weight}} opens, to {{cell}}.',
    twoWalls: 'More than one wall leads to {{cell}}. Only the lightest, {{weight}}, opens, and the rest will stay.',
    firstWall: '{{wall}} is first in the list, and its cells are not joined yet. It opens, and they become one set.',
    twoSets: 'Both cells at {{wall}} have passages already, but to different sets. Watch the two take one colour.',
    oneSet:
      'The same set lies on both sides of {{skipped}}, so opening there would make a loop. The first wall between two sets is {{wall}}.',
    topRoom:
      'This part is on top of the stack, and the other waits under it. Where the wall and its gap go is chosen at random.',
    corridor: 'The top room is one cell wide, so it is finished as it is. This one lies under it.',
    olderRoom: 'Both new parts are corridors, and so finished. The work goes back to the room that was put aside last.',
    notLargest:
      'A larger room is waiting, but size does not count. One part is finished completely before the other is begun.',
  },
  tie: {
    newest: 'Any of {{choices}} is allowed. Ours takes the newest, {{cell}}.',
    random: 'Any of {{choices}} is allowed. It picks at random: this time, {{cell}}.',
    clockwise: 'Any of {{choices}} is allowed. Ours tries up, right, down, left, and so takes {{cell}}.',
  },
  not: {
    oldest: '{{cell}} is number {{place}} in the queue. Another cell has waited longer.',
    again: '{{cell}} has been searched already, and no cell is taken twice.',
    found: '{{cell}} has not been found yet. Only a waiting cell can be next.',
    newNeighbour: '{{cell}} is not a new cell one open step from {{from}}.',
    bestNeighbour: 'At {{cell}}, f will be {{g}} + {{h}} = {{sum}}. Another neighbour gets less.',
    lowestSum: '{{cell}} has f = {{g}} + {{h}} = {{sum}}, but a cell with f = {{f}} is waiting.',
    here: 'It is at {{cell}} now. Where does it go from there?',
    below: '{{cell}} lies deeper in the stack. It backs up one cell at a time.',
    backYet: 'It goes back to {{cell}} only when stuck, and {{top}} still has a new neighbour.',
    carved: '{{cell}} is in the maze already. A second way into it would make a loop.',
    visited: 'It has been to {{cell}} already, and only steps forward into new cells.',
    beside: '{{cell}} is not beside {{top}}, the top of the stack. It never jumps.',
    throughWall: 'A wall stands between {{top}} and {{cell}}.',
    lightest: 'The lightest wall to {{cell}} weighs {{own}}, but one that weighs {{weight}} is waiting.',
    touching: '{{cell}} does not touch the maze yet, so none of its walls is in the heap.',
    inList: 'No wall of {{cell}} is near the front of the list.',
    twoSets: 'The same set lies on both sides of {{wall}}, so opening it would make a loop.',
    firstWall: '{{wall}} is only number {{place}} in the list. An earlier wall can open.',
    finished: 'The room of {{cell}} is finished, and no longer on the stack.',
    corridor: 'The room of {{cell}} is one cell wide. A wall across it would be all gap.',
    topRoom: 'The room of {{cell}} is number {{place}} on the stack. One above it can still be divided.',
  },
  change: {
    wall: 'Change a wall',
    cell: 'Block a cell',
    wallHow:
      'Click between two cells to build or remove a wall, or use the arrows and Enter. The search runs again after each change. Can you make A* see as many cells as breadth-first?',
    cellHow: 'Click a cell to block it or free it, or use the arrows and Enter. The maze is made again around it.',
    wouldSplit: 'The free cells must stay in one piece, or no maze could join them. Choose another cell.',
    done: 'Done',
  },
  race: {
    solvers: 'Race of solvers',
    generators: 'Race of generators',
    about:
      'Each takes one step in the same time. Watch where each one works, and compare the dead ends that they leave.',
    steps: 'Steps {{number}}',
    deadEnds: 'Dead ends {{number}}',
  },
} as const;
