export default {
  title: 'Your own micromouse',
  about:
    'A micromouse cannot see the maze. Your program prints a command, and reads the answer. It can be in any language.',
  program: 'Save this as {{name}}. It keeps its left hand on the wall.',
  commands: 'In a terminal in that folder, make a maze and watch the run.',
  more: 'This needs Mazewright installed with npm. Programs for the mms simulator work too.',
  copyProgram: 'Copy the program',
  copyCommands: 'Copy the commands',
} as const;
