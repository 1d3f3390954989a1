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
  expedition: 'Ten floors in the dark, and one life',
  hunt: 'Seven floors of sleeping hunters, and tools to outwit them',
  byCode: 'Enter a code',
} as const;
