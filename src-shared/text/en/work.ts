export default {
  generating: 'Making a maze of {{size}}',
  puzzling: 'Looking for a good puzzle',
  opening: 'Opening the maze',
  solving: 'Looking for a route',
  running: 'Running {{name}}',
  analysing: 'Measuring the maze',
  recording: 'Making the maze again',
  exporting: 'Exporting',
  printing: 'Making the book',
  routing: 'Finding the way there',
} as const;
