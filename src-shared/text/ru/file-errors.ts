import type * as en from '../en/file-errors';
import type { Translation } from '../en/translation';

export const fileErrors: Translation<typeof en.fileErrors> = {
  tooBig: 'Файл «{{name}}» слишком велик: предел — {{limit}} МиБ.',
  read: {
    missing: 'Файла «{{name}}» нет.',
    folder: '«{{name}}» — папка, а не файл.',
    denied: 'Нет прав на чтение «{{name}}».',
    linkLoop: 'Не удалось прочитать «{{name}}»: символические ссылки ведут по кругу.',
    longName: 'Не удалось прочитать «{{name}}»: слишком длинное имя.',
    busy: 'Не удалось прочитать «{{name}}»: файл занят другой программой.',
    failed: 'Не удалось прочитать файл «{{name}}» ({{detail}}).',
  },
  write: {
    noSpace: 'Не удалось сохранить «{{name}}»: на диске нет места.',
    denied: 'Не удалось сохранить «{{name}}»: нет прав на запись.',
    readOnlyDisk: 'Не удалось сохранить «{{name}}»: диск только для чтения.',
    missingFolder: 'Не удалось сохранить «{{name}}»: такой папки нет.',
    folder: 'Не удалось сохранить «{{name}}»: это папка, а не файл.',
    longName: 'Не удалось сохранить «{{name}}»: слишком длинное имя.',
    tooBig: 'Не удалось сохранить «{{name}}»: система не допускает файлов такого размера.',
    busy: 'Не удалось сохранить «{{name}}»: файл занят другой программой.',
    linkLoop: 'Не удалось сохранить «{{name}}»: символические ссылки ведут по кругу.',
    closedPipe: 'Не удалось записать в «{{name}}»: читавшая оттуда программа завершилась.',
    failed: 'Не удалось сохранить «{{name}}» ({{detail}}).',
  },
  device: 'Нет доступа к «{{name}}»: диск или сеть не отвечает.',
  notAFile: 'Нет доступа к «{{name}}»: это сокет или отсутствующее устройство, а не файл.',
  tooManyOpen: 'Нет доступа к «{{name}}»: открыто слишком много файлов. Закройте часть программ и повторите.',
  unknownFormat: 'Формата «{{id}}» нет. Доступны: {{known}}.',
  empty: 'Файл «{{name}}» пуст.',
  foreign: '«{{name}}» — не лабиринт Mazewright. Файл .maze — это JSON с "format": "mazewright".',
  truncated: 'Файл «{{name}}» обрезан: он обрывается на строке {{line}}.',
  syntax: 'В файле «{{name}}» неверный JSON: неожиданное {{found}}, строка {{line}}, столбец {{column}}.',
  tooManyValues: 'В файле «{{name}}» больше списков и значений, чем нужно любому лабиринту: столько не прочитать.',
  newer:
    'У файла «{{name}}» формат версии {{version}}, а Mazewright читает только до версии {{supported}}. ' +
    'Обновите Mazewright.',
  otherGrid: 'В файле «{{name}}» есть поле "grid" для клеток такой формы, которую этот Mazewright не читает.',
  missingField: 'В файле «{{name}}» нет поля «{{field}}».',
  expected: {
    count: '«{{name}}»: «{{field}}» должно быть целым числом от 1, а не {{found}}.',
    list: '«{{name}}»: «{{field}}» должно быть списком, а не {{found}}.',
    point: '«{{name}}»: в «{{field}}» стоит {{found}} вместо позиции — двух целых чисел, например [0, 0].',
    health: '«{{name}}»: поле «{{field}}» должно быть целым числом от 1 до 100, а не {{found}}.',
    flag: '«{{name}}»: поле «{{field}}» должно быть true или false, а не {{found}}.',
    path: '«{{name}}»: поле «{{field}}» содержит {{found}} вместо пути: списка позиций, например [[0, 0], [1, 0]].',
    row: '«{{name}}»: ряд {{row}} в «cells» (считая с 0) должен быть текстом в кавычках, а не {{found}}.',
  },
  rowCount_one: '«{{name}}»: «height» равно {{height}}, но в «cells» {{count}} ряд.',
  rowCount_few: '«{{name}}»: «height» равно {{height}}, но в «cells» {{count}} ряда.',
  rowCount_many: '«{{name}}»: «height» равно {{height}}, но в «cells» {{count}} рядов.',
  rowCount_other: '«{{name}}»: «height» равно {{height}}, но в «cells» {{count}} ряда.',
  rowLength: '«{{name}}»: «width» равно {{width}}, но длина ряда {{row}} в «cells» (считая с 0) — {{length}}.',
  badCell:
    '«{{name}}»: в «cells» стоит {{found}} в ряду {{row}}, столбце {{column}} (считая с 0). Клетка — это ' +
    'цифра от 0 до 8 или #.',
  hazardOutside: '«{{name}}»: в «{{field}}» указано {{x}},{{y}}, а это вне лабиринта {{width}} × {{height}}.',
  hazardOnSolid: '«{{name}}»: в «{{field}}» указано {{x}},{{y}}, а это сплошная клетка.',
  twoHazards: '«{{name}}»: в клетке {{x}},{{y}} две опасности. Там может быть один монстр или одна ловушка.',
};
