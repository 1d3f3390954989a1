import type * as en from '../en/errors';
import type { Translation } from '../en/translation';
import { drawnErrors } from './drawn';
import { fileErrors } from './file-errors';
import { hostErrors } from './host';
import { importErrors } from './importing';
import { bookErrors, exportErrors } from './printing';
import { storeErrors } from './store-errors';
import { usageErrors } from './terminal';

export const errors: Translation<typeof en.errors> = {
  noProof:
    'Доказу найкращого маршруту немає: у лабіринті забагато предметів для пошуку, обмеженого станами: {{limit}}.',
  noSuchPuzzle:
    'Головоломки «{{id}}» немає. Укажіть номер від 1 до {{last}}, дату на зразок 2027-01-31 або код на зразок hard-k3f9.',
  pieces: {
    health: '«health» має бути цілим числом від 1 до 100, а не {{health}}.',
    tooMany: 'У «{{field}}» записів: {{found}}, а дозволено щонайбільше {{limit}}.',
    notOnFloor: 'У «{{field}}» указано {{x}},{{y}}, а це не клітинка підлоги.',
    onEnd: 'У «{{field}}» указано {{x}},{{y}}, а це старт або вихід. На них нічого не лежить.',
    crowded: 'У «{{field}}» указано {{x}},{{y}}, де вже щось є. Клітинка вміщує лише одну небезпеку чи предмет.',
    pathLength: 'Шлях вартового {{number}} повинен мати від 2 до {{limit}} клітинок.',
    pathBroken: 'Шлях вартового {{number}} розірвано в {{x}},{{y}}: з попередньої клітинки туди немає проходу.',
  },
  unexpected: 'У Mazewright стався збій: {{detail}}',
  cancelled: 'Скасовано.',
  badRequest: 'Запит «{{channel}}» відхилено: {{detail}}',
  outOfMemory: 'На такий лабіринт бракує пам’яті. Спробуйте менший.',
  unreadableDrop: 'Не вдалося прочитати «{{name}}». Якщо це тека, виберіть файл у ній.',
  maze: {
    tooLarge: 'Лабіринт {{width}} × {{height}} завеликий: найбільша сторона — {{limit}}.',
    tooSmall: 'Лабіринт не може бути {{width}} × {{height}}: кожна сторона — ціле число, щонайменше {{limit}}.',
    damaged: 'Збережені клітинки цього лабіринту пошкоджено.',
    unknown: 'Цей лабіринт уже закрито.',
    noExit: 'Лабіринт не має виходу.',
    startNotOnFloor: 'Старт {{x}},{{y}} — поза лабіринтом або на суцільній клітинці.',
    exitNotOnFloor: 'Вихід {{x}},{{y}} — поза лабіринтом або на суцільній клітинці.',
    hazardOn: {
      start: 'На старті {{x}},{{y}} є монстр або пастка. Старт і виходи мають бути безпечними.',
      exit: 'На виході {{x}},{{y}} є монстр або пастка. Старт і виходи мають бути безпечними.',
    },
  },
  recipe: {
    unknownGenerator: 'Генератора «{{id}}» немає. Є такі: {{known}}.',
    unknownSolver: 'Алгоритму «{{id}}» немає. Є такі: {{known}}.',
    unknownOption: 'Генератор «{{generator}}» не має параметра «{{id}}». Його параметри: {{known}}.',
    noOptions: 'Генератор «{{generator}}» не має параметрів, але задано «{{id}}».',
    badNumber: 'Параметр «{{id}}» має бути цілим числом від {{min}} до {{max}}, а не «{{value}}».',
    badChoice: 'Параметр «{{id}}» не може бути «{{value}}». Можливі значення: {{known}}.',
    badSeed: 'Довжина зерна має бути від 1 до {{limit}}.',
    badLoops: 'Частка петель має бути цілим числом від 0 до 100, а не «{{value}}».',
    badExit: 'Вихід не може бути «{{value}}». Можливі значення: {{known}}.',
    badHazards: 'Монстрів і пастки задають цілими числами, а слабкі стіни — у відсотках від 0 до 100.',
    badDate: '«{{date}}» не є датою. Пишіть РРРР-ММ-ДД, наприклад 2027-01-31.',
    tooManyCells:
      'Генератор «{{generator}}» не побудує {{width}} × {{height}}: клітинок може бути щонайбільше {{limit}}.',
    unknownOutline: 'Форми «{{id}}» немає. Є такі: {{known}}.',
    needsRectangle: 'Генератор «{{generator}}» не вміє будувати за формою. Це вміють: {{known}}.',
    noPicture: 'Цей лабіринт бере форму із зображення, але його не задано.',
    emptyOutline: 'За розміру {{width}} × {{height}} клітинок у формі «{{mask}}» менше ніж {{limit}}. Збільште розмір.',
    emptyPicture:
      'За розміру {{width}} × {{height}} клітинок із зображення виходить менше ніж {{limit}}. Збільште ' +
      'розмір або візьміть зображення з виразною темною чи непрозорою фігурою.',
  },
  picture: {
    notPng: 'Зображення не у форматі PNG.',
    damaged: 'Файл PNG пошкоджений або неповний.',
    tooLarge: 'Зображення {{width}} × {{height}} завелике: межа — {{limit}} млн пікселів.',
  },
  code: {
    empty: 'Код лабіринту порожній.',
    badCharacter: 'У коді не може бути «{{character}}». Перевірте, чи немає помилки.',
    mistyped: 'Код недійсний. Перевірте, чи немає хибного, пропущеного або переставленого символу.',
    newer: 'У коді помилка, або він із новішої версії Mazewright.',
    otherVersion:
      'Цей код потребує версії {{version}} генератора «{{generator}}», а тут версія {{current}}. Попросіть ' +
      'надіслати лабіринт файлом.',
    picture: 'Лабіринт у формі зображення не має коду. Поділіться ним як файлом.',
  },
  run: {
    impossible: 'Запис проходження не відповідає лабіринту.',
  },
  drawn: drawnErrors,
  book: bookErrors,
  export: exportErrors,
  file: fileErrors,
  host: hostErrors,
  import: importErrors,
  store: storeErrors,
  usage: usageErrors,
};
