export default {
  title: 'The Hunt',
  ofDay: 'Daily hunt',
  table: 'Hunts',
  floor: 'Hunt, floor {{depth}}',
  setOut: 'Go hunting',
  haul: 'Gems to spend or keep: {{purse}}. Each purchase is one charge.',
  forked: 'This hunt went on in another window. Here it is now a second attempt, which is not ranked.',
  playFirst: 'Finish this hunt yourself before you watch it',
  noScores: 'A hunt shows here when it ends, won or lost.',
  situations: {
    sleeper: {
      name: 'The sleeper',
      about: 'One hunter sleeps beside the way.',
      instruction:
        'Take the key from the dotted ring to the door. A hunter sleeps until you step on a cell with an eye.',
    },
    vault: {
      name: 'The vault',
      about: 'Gems lie behind a gate.',
      instruction: 'Push the boulder onto the plate, and the vault opens. Think first: a boulder cannot be pulled.',
    },
    traps: {
      name: 'Cracked ground',
      about: 'Hidden traps are everywhere, and hunters do not see them.',
      instruction: 'Cracks surround each hidden trap. Keep off it yourself, and lead a hunter onto it for a gem.',
    },
    watch: {
      name: 'The watch',
      about: 'Patrols walk the ways that you would flee by.',
      instruction: 'Patrols move when you do, and Space waits. Look for your way out before you wake a hunter.',
    },
    keeper: {
      name: 'The doorkeeper',
      about: 'The key is in the vault, and there is no boulder.',
      instruction:
        'A hunter holds a plate down as well as a boulder does. It runs sideways first, and then up or down.',
    },
    dark: {
      name: 'The dark',
      about: 'Your torch is almost out, and the dark costs health. A flare would help.',
      instruction: 'Your torch is almost out, and the dark costs health. Eyes show where hunters sleep.',
    },
    lair: {
      name: 'The lair',
      about: 'Six hunters guard the last key. Spend what you have.',
      instruction: 'The key wakes all six, for good. Get ready before you take it: the door is behind a gate.',
    },
  },
  instructions: {
    awake:
      'It is awake! It runs two steps to your one, sideways first, and strikes on the door too. Hold Q to look ahead, or use a tool.',
    door: 'The door is open! Gems buy tools in camp, and each hunter that you catch is worth one.',
    lair: 'Run! A hunter on a plate opens the gate.',
  },
  aim: { keys: 'Arrows aim, Space uses it, Esc puts it away.', pad: 'The stick aims, A uses it, B puts it away.' },
  use: { keys: 'Space uses it, Esc puts it away.', pad: 'A uses it, B puts it away.' },
  used: 'Used: {{tool}}. Charges left: {{left}}.',
  noCharge: '{{tool}}: no charge left. Camps sell tools.',
  noAim: {
    pickaxe: 'There is no wall beside you to open.',
    snare: 'There is no free cell beside you for a snare.',
    decoy: 'No hunter is near enough to hear a decoy.',
    spear: 'No hunter or monster stands in a straight line from you. A spear cannot hit a patrol.',
    dust: 'No hunter is within 3 cells.',
    flare: 'There is no fog near you.',
  },
  bounty: 'Gems +{{gems}}',
  wakes: 'A hunter wakes.',
  awake: 'Hunters awake: {{awake}}.',
  chooseKit: 'Choose your start',
  unlocked: 'New start: {{kits}}',
  kits: {
    scout: { name: 'Scout', deed: 'Always open' },
    trapper: { name: 'Trapper', deed: 'Lure 2 hunters onto monsters or traps' },
    miner: { name: 'Miner', deed: 'Walk through the gates of 2 floors' },
    shadow: { name: 'Shadow', deed: 'Clear 4 floors before a hunter gets you' },
    champion: { name: 'Champion', deed: 'Get out of the lair' },
  },
  advice: {
    newKit: 'Start the next hunt as {{kit}}: choose it in the bottom bar, before your first move.',
    deed: '{{deed}} in one hunt, to unlock the start {{kit}}.',
    tools: 'You still had a tool. Using one takes no move, even with a hunter at your heels.',
    wall: 'A hunter cannot follow through a wall, and a wall costs 5 or 10: press Shift and an arrow.',
  },
  watched: 'Eye',
  woken: 'Awake',
  help: {
    goal: 'Seven floors by the laws of the expedition, among sleeping hunters. Each one that you catch pays a gem. Deeds unlock other starts, outside the daily.',
    watched: 'A sleeping hunter watches 4 cells down each corridor, and wakes if you step there.',
    woken: 'It runs from your next move on. It sleeps again after 3 moves in which it neither moves nor sees you.',
    tools:
      'Take a tool with its number, a click, or LB and RB. Aim it, and use it with Space, a click or A. That takes no move.',
  },
} as const;
