import type * as en from '../en/library';
import type { Translation } from '../en/translation';

export const libraryErrors: Translation<typeof en.libraryErrors> = {
  badValue: '{{name}}: нужно указать {{wanted}}, а не {{value}}.',
  unknownOption: 'Параметра «{{name}}» нет. Выберите из: {{known}}.',
  size: 'Укажите width и height, radius для круглого лабиринта или level.',
  conflict: '«{{name}}» нельзя сочетать с «{{other}}».',
  needsNode: 'Для чтения лабиринта нужен Node. В браузере можно создавать, решать, анализировать, играть и записывать.',
  wanted: {
    whole: 'целое число от {{min}} до {{max}}',
    number: 'число',
    string: 'строку',
    boolean: 'true или false',
    object: 'объект',
    choice: 'одно из {{known}}',
    seed: 'строку или целое число',
    maze: 'лабиринт из generate() или read()',
    cell: 'клетку этого лабиринта',
    pixel: 'пиксель как [x, y]',
    file: 'строку или байты',
  },
};
