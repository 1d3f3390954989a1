export default {
  badValue: '{{name}}: потрібно вказати {{wanted}}, а не {{value}}.',
  unknownOption: 'Параметра «{{name}}» немає. Виберіть із: {{known}}.',
  size: 'Вкажіть width і height, radius для круглого лабіринту або level.',
  conflict: '«{{name}}» не можна поєднувати з «{{other}}».',
  needsNode:
    'Для читання лабіринту потрібен Node. У браузері можна створювати, розв’язувати, аналізувати, грати й записувати.',
  puzzleNeedsNode: 'Для створення головоломки потрібен Node. Усі інші лабіринти можна створювати й у браузері.',
  wanted: {
    whole: 'ціле число від {{min}} до {{max}}',
    between: 'число від {{min}} до {{max}}',
    number: 'число',
    string: 'рядок',
    boolean: 'true або false',
    object: 'об’єкт',
    choice: 'одне з {{known}}',
    seed: 'рядок або ціле число',
    maze: 'лабіринт із generate() або read()',
    cell: 'клітинку цього лабіринту',
    pixel: 'піксель як [x, y]',
    file: 'рядок або байти',
  },
};
