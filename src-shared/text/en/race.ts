export default {
  start: 'Race them',
  about:
    'All solvers move at the same speed. They are ranked by the steps of their search, including backing up, and not by their routes. Tick just one to see how it works.',
  split: 'A pane for each solver',
} as const;
