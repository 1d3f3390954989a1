import type * as en from '../en/errors';
import type { Translation } from '../en/translation';
import { compareErrors } from './compare';
import { drawnErrors } from './drawn';
import { fileErrors } from './file-errors';
import { hostErrors } from './host';
import { importErrors } from './importing';
import { libraryErrors } from './library';
import { mouseErrors } from './mouse';
import { bookErrors, exportErrors } from './printing';
import { storeErrors } from './store-errors';
import { usageErrors } from './terminal';

export const errors: Translation<typeof en.errors> = {
  mouse: mouseErrors,
  compare: compareErrors,
  filmSpoilt: 'Поки створювався GIF, вікно змінилося. Спробуйте ще раз.',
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
  editor: {
    tooLarge: 'Лабіринт {{width}} × {{height}} завеликий для редактора: найбільша сторона — {{limit}}.',
    noRoom: 'Тоді не лишилося б місця для старту й виходу.',
    noRoomForText: 'Літерам заважають скелі або містки.',
  },
  message: {
    tooLong: 'Цей лабіринт задовгий для повідомлення: символів було б понад {{limit}}. Надішліть його як файл .maze.',
    damaged: 'Лабіринт у цьому тексті обрізано або пошкоджено. Скопіюйте його весь, від MAZE[ до ].',
  },
  grid: {
    unknown: 'Сітки «{{id}}» немає. Оберіть з-поміж: {{known}}.',
    badFloors: 'Лабіринт не може мати стільки поверхів ({{floors}}): їх буває від 1 до {{limit}}.',
    notRound: 'Круглий лабіринт не може бути {{width}} × {{height}}: його ширина й висота — одне непарне число, від 3.',
    tooManyCells:
      'Клітинок було б {{cells}}. Усі сітки, крім одного поверху простих квадратів, вміщують щонайбільше {{limit}}.',
    badWeave: 'Частка перехресть має бути цілим числом від 0 до 100, а не {{value}}.',
    weaveNeedsSquares: 'Переплітати можна лише квадратні клітинки.',
    needsSquares: 'Генератору «{{generator}}» потрібні квадратні клітинки. На будь-якій сітці працюють: {{known}}.',
    badCrossing:
      'У {{place}} не може бути перехрестя. Йому потрібні квадратні клітинки й чотири сусіди з підлогою без перехресть.',
    badStairs:
      'У {{place}} не може бути сходів. Їм потрібен поверх вище, а на обох кінцях — підлога без інших сходів чи перехрестя.',
    inCrossing: '«{{field}}» називає {{x}},{{y}}, а це перехрестя. У ньому нічого не може стояти.',
    format:
      'Формат {{format}} вміщує лише один поверх простих квадратних клітинок. Будь-який лабіринт вміщують: {{known}}.',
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
    unknownOutline: 'Обрису «{{id}}» немає. Є такі: {{known}}.',
    needsRectangle: 'Генератор «{{generator}}» не вміє будувати за обрисом. Це вміють: {{known}}.',
    noPicture: 'Цей лабіринт бере обрис із зображення, але його не задано.',
    badWord: 'Слово для обрису має від 1 до {{limit}} літер.',
    noLetter: 'Для «{{letter}}» немає форми. Вона є для латиниці, кирилиці й цифр.',
    emptyOutline:
      'За розміру {{width}} × {{height}} клітинок в обрисі «{{mask}}» менше ніж {{limit}}. Збільште розмір.',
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
    picture: 'Лабіринт з обрисом зображення не має коду. Поділіться ним як файлом.',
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
  library: libraryErrors,
  store: storeErrors,
  usage: usageErrors,
};
