export default {
  title: 'Fog',
  inFog: 'in fog',
  hidden: 'Hidden by fog',
  clickedInto: 'That place is still in the fog. Click somewhere you have seen.',
  noKnownWay: 'You have not seen a way there yet.',
  notCounted: 'You have seen this maze, so this game will not rank as played in fog.',
} as const;
