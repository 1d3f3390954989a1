import type * as en from '../en/file-errors';
import type { Translation } from '../en/translation';

export const fileErrors: Translation<typeof en.fileErrors> = {
  tooBig: 'Файл «{{name}}» завеликий: межа — {{limit}} МіБ.',
  read: {
    missing: 'Файлу «{{name}}» немає.',
    folder: '«{{name}}» — це тека, а не файл.',
    denied: 'Немає дозволу читати «{{name}}».',
    linkLoop: 'Не вдалося прочитати «{{name}}»: символьні посилання ведуть по колу.',
    longName: 'Не вдалося прочитати «{{name}}»: задовге ім’я.',
    busy: 'Не вдалося прочитати «{{name}}»: файл зайнятий іншою програмою.',
    failed: 'Не вдалося прочитати файл «{{name}}» ({{detail}}).',
  },
  write: {
    noSpace: 'Не вдалося зберегти «{{name}}»: на диску немає місця.',
    denied: 'Не вдалося зберегти «{{name}}»: немає дозволу на запис.',
    readOnlyDisk: 'Не вдалося зберегти «{{name}}»: диск лише для читання.',
    missingFolder: 'Не вдалося зберегти «{{name}}»: такої теки немає.',
    folder: 'Не вдалося зберегти «{{name}}»: це тека, а не файл.',
    longName: 'Не вдалося зберегти «{{name}}»: назва задовга.',
    tooBig: 'Не вдалося зберегти «{{name}}»: система не дозволяє файлів такого розміру.',
    busy: 'Не вдалося зберегти «{{name}}»: файл використовує інша програма.',
    linkLoop: 'Не вдалося зберегти «{{name}}»: символьні посилання ведуть по колу.',
    closedPipe: 'Не вдалося записати в «{{name}}»: програма, що звідти читала, завершилася.',
    failed: 'Не вдалося зберегти «{{name}}» ({{detail}}).',
  },
  device: 'Немає доступу до «{{name}}»: диск або мережа не відповідає.',
  notAFile: 'Немає доступу до «{{name}}»: це сокет або відсутній пристрій, а не файл.',
  tooManyOpen: 'Немає доступу до «{{name}}»: відкрито забагато файлів. Закрийте кілька програм і спробуйте знову.',
  unknownFormat: 'Формату «{{id}}» немає. Є такі: {{known}}.',
  empty: 'Файл «{{name}}» порожній.',
  foreign: '«{{name}}» не є лабіринтом Mazewright. Файл .maze — це JSON із "format": "mazewright".',
  truncated: 'Файл «{{name}}» неповний: він уривається на рядку {{line}}.',
  syntax: 'У файлі «{{name}}» хибний JSON: неочікуване {{found}}, рядок {{line}}, стовпець {{column}}.',
  tooManyValues:
    'У файлі «{{name}}» більше списків і значень, ніж потрібно будь-якому лабіринту: стільки не прочитати.',
  newer:
    'Файл «{{name}}» має формат версії {{version}}, а Mazewright читає лише до версії {{supported}}. ' +
    'Оновіть Mazewright.',
  otherGrid: 'Файл «{{name}}» має поле "grid" для клітинок такої форми, якої цей Mazewright не читає.',
  missingField: 'У файлі «{{name}}» бракує поля «{{field}}».',
  expected: {
    count: '«{{name}}»: «{{field}}» має бути цілим числом від 1, а не {{found}}.',
    list: '«{{name}}»: «{{field}}» має бути списком, а не {{found}}.',
    point: '«{{name}}»: «{{field}}» містить {{found}} замість позиції — двох цілих чисел, як-от [0, 0].',
    health: '«{{name}}»: «{{field}}» має бути цілим числом від 1 до 100, а не {{found}}.',
    flag: '«{{name}}»: «{{field}}» має бути true або false, а не {{found}}.',
    path: '«{{name}}»: «{{field}}» містить {{found}} замість шляху: списку позицій, як-от [[0, 0], [1, 0]].',
    row: '«{{name}}»: ряд {{row}} у «cells» (лічба з 0) має бути текстом у лапках, а не {{found}}.',
  },
  rowCount_one: '«{{name}}»: «height» дорівнює {{height}}, але «cells» має {{count}} ряд.',
  rowCount_few: '«{{name}}»: «height» дорівнює {{height}}, але «cells» має {{count}} ряди.',
  rowCount_many: '«{{name}}»: «height» дорівнює {{height}}, але «cells» має {{count}} рядів.',
  rowCount_other: '«{{name}}»: «height» дорівнює {{height}}, але «cells» має {{count}} ряду.',
  rowLength: '«{{name}}»: «width» дорівнює {{width}}, але ряд {{row}} у «cells» (лічба з 0) має довжину {{length}}.',
  badCell:
    '«{{name}}»: «cells» містить {{found}} у ряду {{row}}, стовпці {{column}} (лічба з 0). Клітинка — це ' +
    'цифра від 0 до 8 або #.',
  hazardOutside: '«{{name}}»: «{{field}}» містить {{x}},{{y}}, а це поза лабіринтом {{width}} × {{height}}.',
  hazardOnSolid: '«{{name}}»: «{{field}}» містить {{x}},{{y}}, а це суцільна клітинка.',
  twoHazards: '«{{name}}»: у клітинці {{x}},{{y}} дві небезпеки. Там може бути один монстр або одна пастка.',
};
