import type * as en from '../en/drawn';
import type { Translation } from '../en/translation';

export const drawnErrors: Translation<typeof en.drawnErrors> = {
  notFound: 'В «{{name}}» нет лабиринта формата «{{format}}». Укажите другой через --from-format.',
  character: '«{{name}}», строка {{line}}, столбец {{column}}: «{{found}}» не вписывается в лабиринт.',
  value:
    '«{{name}}», строка {{line}}, столбец {{column}}: «{{found}}» — не тайл. В матрице 1 — стена, 0 — ' +
    'пол, 2 или S — старт, 3 или E — выход.',
  rowLength: '«{{name}}», строка {{line}}: ширина этого ряда {{length}}, а остальных — {{width}}.',
  unfinished: 'Лабиринт в «{{name}}» обрывается на строке {{line}}: нижнего края нет или он обрезан.',
  missingPost: '«{{name}}», строка {{line}}, столбец {{column}}: не хватает угла клетки.',
  looseStroke: '«{{name}}», строка {{line}}, столбец {{column}}: линия не стыкуется с соседней.',
  split: 'В «{{name}}» строка {{line}} делит рисунок. Если это два лабиринта, разнесите их по разным файлам.',
  sizeLine: 'В «{{name}}» строка {{line}} задаёт размер {{size}}, но лабиринт под ней — {{width}} × {{height}}.',
  strokes:
    'Линии в «{{name}}» могут быть и стенами, и коридорами. Выберите --from-format box-compact или ' +
    '--from-format box-corridors.',
};

export const drawnRemarks: Translation<typeof en.drawnRemarks> = {
  skipped_one: 'Пропущена {{count}} строка вне лабиринта, начиная со строки {{line}}.',
  skipped_few: 'Пропущены {{count}} строки вне лабиринта, начиная со строки {{line}}.',
  skipped_many: 'Пропущено {{count}} строк вне лабиринта, начиная со строки {{line}}.',
  skipped_other: 'Пропущено {{count}} строки вне лабиринта, начиная со строки {{line}}.',
  beside: 'Текст рядом с лабиринтом пропущен, впервые в строке {{line}}.',
  codePage: 'Файл не в UTF-8 и прочитан как {{encoding}}.',
  wall: 'Символ «{{wall}}» принят за стену. Если это пол, добавьте --invert.',
  hollow: 'Граница почти вся из нулей: возможно, 0 здесь — стена. Если так, добавьте --invert.',
  floor: 'Принято за пол: {{found}}',
  unknownWalls: 'Точка на месте стены принята за проход.',
  pacMan: 'Прочитано как уровень Pac-Man: P — старт, каждая точка — выход, призраки — пол.',
  wide: 'Символов на тайл: {{columns}}. Чтобы читать по одному, добавьте --from-format tile-text-single.',
  indented: 'Общий отступ всех рядов не считается полом.',
  padded: 'Короткие и пустые ряды дополнены полом, впервые в строке {{line}}.',
  longRow: 'В строке {{line}} один лишний символ; он пропущен.',
  sizeLine: 'Строка {{line}} принята за размер лабиринта.',
  box: {
    compact:
      'Прочитано как стены, по строке текста на ряд. Если линии — это пути, добавьте --from-format box-corridors.',
    corridors: 'Линии приняты за коридоры. Если это стены, добавьте --from-format box-compact.',
    full: 'Прочитано как стены, по две строки текста на ряд. Если по одной, добавьте --from-format box-compact.',
  },
};
