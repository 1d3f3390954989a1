export default {
  title: 'Race',
  start: 'Race them',
  about:
    'Each takes one step in the same time. Places go by the steps of the search, backing up included, and not by the route. Leave just one ticked to see how it works.',
  split: 'A pane for each solver',
} as const;
