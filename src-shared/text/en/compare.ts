export default {
  about: 'Compare generators and solvers over many seeds.',
  flag: {
    generator: 'The generators, separated by commas (default all). Options follow a name: division:walls=two.',
    solver: 'The solvers, separated by commas, or all, or none (default {{initial}}).',
    runs: 'Mazes from each generator (default {{initial}}). Without a size they are {{side}} x {{side}}.',
    seed: 'The mazes have the seeds SEED-1, SEED-2 and so on. By default a random seed is chosen and printed.',
    csv: 'Print CSV in place of the tables.',
  },
  example: {
    table: 'Compare three generators and two solvers',
    csv: 'All of them on mazes with loops, for a spreadsheet',
  },
  working: 'Comparing',
  heading: 'Mean (standard deviation). Mazes from each generator: {{runs}} ({{size}}).',
  generator: 'Generator',
  statistic: {
    deadEnds: 'Dead ends',
    junctions: 'Junctions',
    solutionLength: 'Solution',
    decisions: 'Decisions',
    difficulty: 'Difficulty',
  },
  visited: 'Cells visited',
  steps: 'Steps of the routes found',
  solved: 'Mazes solved',
} as const;
