export default {
  campaign: {
    title: 'Puzzles',
  },
  endless: 'Endless puzzles',
  grades: {
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
  },
  outOf: '{{some}} / {{all}}',
  solved: 'Solved: {{solved}}',
  levels: 'Levels',
  byCode: 'Enter a code',
} as const;
