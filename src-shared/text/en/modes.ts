export default {
  title: 'What will you play?',
  campaign: {
    title: 'Puzzles',
    about: 'Seventy small boards with no clock. Spend health to pass walls, and find the proven best way.',
  },
  expedition: {
    title: 'Expedition',
    about: 'Ten floors in the dark, and one life. Find each key before the torch burns down.',
  },
  today: {
    title: 'Today',
    about: 'The same for everyone. The puzzle grows harder from Monday to Sunday.',
  },
  levels: {
    title: 'Levels',
    about: 'A fresh maze against the clock, from 18 × 17 to a million cells.',
  },
  endless: 'Endless puzzles',
  grades: {
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
  },
  outOf: '{{some}} / {{all}}',
  medals: 'Medals: {{some}} / {{all}}',
  solved: 'Solved: {{solved}}',
  solvePicture: 'Solve a picture',
  invitation: 'New here? Learn the game in five puzzles.',
  decline: 'No, thanks',
} as const;
