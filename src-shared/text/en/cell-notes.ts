export default {
  costs:
    'A*: g is the steps from the start, h the steps to the exit if there were no walls. The waiting cell with the lowest sum f is searched next. Zoom in if the cells show no numbers.',
  arrows:
    'Each arrow shows where the walk went next. When the walk runs into itself, the loop is erased. When it reaches the maze, its path is carved.',
} as const;
