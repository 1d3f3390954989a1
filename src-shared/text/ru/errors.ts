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
  filmSpoilt: 'Пока создавался GIF, окно изменилось. Попробуйте ещё раз.',
  noProof:
    'Доказательства лучшего маршрута нет: в лабиринте слишком много предметов для поиска, ограниченного числом состояний: {{limit}}.',
  noSuchPuzzle:
    'Головоломки «{{id}}» нет. Укажите номер от 1 до {{last}}, дату вроде 2027-01-31 или код вроде hard-k3f9.',
  pieces: {
    health: '«health» должно быть целым числом от 1 до 100, а не {{health}}.',
    tooMany: 'В «{{field}}» записей: {{found}}, а разрешено не больше {{limit}}.',
    notOnFloor: 'В «{{field}}» указано {{x}},{{y}}, а это не клетка пола.',
    onEnd: 'В «{{field}}» указано {{x}},{{y}}, а это старт или выход. На них ничего не лежит.',
    crowded:
      'В «{{field}}» указано {{x}},{{y}}, где уже что-то есть. Клетка вмещает только одну опасность или предмет.',
    pathLength: 'Путь стража {{number}} должен содержать от 2 до {{limit}} клеток.',
    pathBroken: 'Путь стража {{number}} разорван в {{x}},{{y}}: из предыдущей клетки туда нет прохода.',
  },
  unexpected: 'В Mazewright произошёл сбой: {{detail}}',
  cancelled: 'Отменено.',
  badRequest: 'Запрос «{{channel}}» отклонён: {{detail}}',
  outOfMemory: 'На такой лабиринт не хватает памяти. Попробуйте поменьше.',
  unreadableDrop: 'Не удалось прочитать «{{name}}». Если это папка, выберите файл в ней.',
  maze: {
    tooLarge: 'Лабиринт {{width}} × {{height}} слишком велик: предел стороны — {{limit}}.',
    tooSmall: 'Лабиринт не может быть {{width}} × {{height}}: каждая сторона — целое число не меньше {{limit}}.',
    damaged: 'Сохранённые клетки этого лабиринта повреждены.',
    unknown: 'Этот лабиринт уже закрыт.',
    noExit: 'В лабиринте нет выхода.',
    startNotOnFloor: 'Старт {{x}},{{y}} — вне лабиринта или на сплошной клетке.',
    exitNotOnFloor: 'Выход {{x}},{{y}} — вне лабиринта или на сплошной клетке.',
    hazardOn: {
      start: 'На старте {{x}},{{y}} монстр или ловушка. Старт и выходы должны быть безопасны.',
      exit: 'На выходе {{x}},{{y}} монстр или ловушка. Старт и выходы должны быть безопасны.',
    },
  },
  editor: {
    tooLarge: 'Лабиринт {{width}} × {{height}} слишком велик для редактора: наибольшая сторона — {{limit}}.',
    noRoom: 'Тогда не осталось бы места для старта и выхода.',
    noLetters: 'Введите хотя бы одну букву или цифру.',
    shortCut: 'Мостики или лестницы дают путь короче нарисованного решения. Уберите их или проведите его через них.',
    noRoomForText: 'Буквам мешают скалы или мостики.',
  },
  message: {
    tooLong:
      'Этот лабиринт слишком длинный для сообщения: символов было бы больше {{limit}}. Отправьте его как файл .maze.',
    damaged: 'Лабиринт в этом тексте обрезан или повреждён. Скопируйте его целиком, от MAZE[ до ].',
  },
  grid: {
    unknown: 'Сетки «{{id}}» нет. Выберите из: {{known}}.',
    badFloors: 'У лабиринта не может быть столько этажей ({{floors}}): их бывает от 1 до {{limit}}.',
    notRound: 'Круглый лабиринт не может быть {{width}} × {{height}}: его ширина и высота — одно нечётное число, от 3.',
    tooManyCells:
      'Клеток было бы {{cells}}. Все сетки, кроме одного этажа простых квадратов, вмещают не больше {{limit}}.',
    badWeave: 'Доля пересечений должна быть целым числом от 0 до 100, а не {{value}}.',
    weaveNeedsSquares: 'Переплетать можно только квадратные клетки.',
    needsSquares: 'Генератору «{{generator}}» нужны квадратные клетки. На любой сетке работают: {{known}}.',
    badCrossing:
      'В {{place}} не может быть пересечения. Ему нужны квадратные клетки и четыре соседа с полом без пересечений.',
    badStairs:
      'В {{place}} не может быть лестницы. Ей нужен этаж выше, а на обоих концах — пол без другой лестницы или пересечения.',
    inCrossing: '«{{field}}» называет {{x}},{{y}}, а это пересечение. В нём ничего не может стоять.',
    format: 'Формат {{format}} вмещает только один этаж простых квадратных клеток. Любой лабиринт вмещают: {{known}}.',
  },
  recipe: {
    unknownGenerator: 'Генератора «{{id}}» нет. Доступны: {{known}}.',
    unknownSolver: 'Алгоритма «{{id}}» нет. Доступны: {{known}}.',
    unknownOption: 'У генератора «{{generator}}» нет параметра «{{id}}». Его параметры: {{known}}.',
    noOptions: 'У генератора «{{generator}}» нет параметров, но задан «{{id}}».',
    badNumber: 'Параметр «{{id}}» должен быть целым числом от {{min}} до {{max}}, а не «{{value}}».',
    badChoice: 'Параметр «{{id}}» не может быть «{{value}}». Допустимы: {{known}}.',
    badSeed: 'Длина сида должна быть от 1 до {{limit}}.',
    badLoops: 'Доля петель должна быть целым числом от 0 до 100, а не «{{value}}».',
    badExit: 'Выход не может быть «{{value}}». Допустимы: {{known}}.',
    badHazards: 'Монстры и ловушки задаются целыми числами, а слабые стены — в процентах от 0 до 100.',
    badDate: '«{{date}}» — не дата. Пишите ГГГГ-ММ-ДД, например 2027-01-31.',
    tooManyCells:
      'Генератор «{{generator}}» не построит {{width}} × {{height}}: клеток может быть не больше {{limit}}.',
    unknownOutline: 'Контура «{{id}}» нет. Доступны: {{known}}.',
    needsRectangle: 'Генератор «{{generator}}» не умеет строить по контуру. Это умеют: {{known}}.',
    noPicture: 'Этот лабиринт берёт контур из картинки, но она не задана.',
    badWord: 'В слове для контура от 1 до {{limit}} букв.',
    noLetter: 'Для «{{letter}}» нет формы. Она есть для латиницы, кириллицы и цифр.',
    emptyOutline: 'При размере {{width}} × {{height}} клеток в контуре «{{mask}}» меньше {{limit}}. Увеличьте размер.',
    emptyPicture:
      'При размере {{width}} × {{height}} клеток из картинки получается меньше {{limit}}. Увеличьте размер ' +
      'или возьмите картинку с крупной тёмной или непрозрачной фигурой.',
  },
  picture: {
    notPng: 'Картинка не в формате PNG.',
    damaged: 'Файл PNG повреждён или обрезан.',
    tooLarge: 'Картинка {{width}} × {{height}} слишком велика: предел — {{limit}} млн пикселей.',
  },
  code: {
    empty: 'Код лабиринта пуст.',
    badCharacter: 'В коде не может быть «{{character}}». Проверьте, нет ли опечатки.',
    mistyped: 'Код недействителен. Проверьте, нет ли неверного, пропущенного или переставленного символа.',
    newer: 'В коде опечатка, или он из более новой версии Mazewright.',
    otherVersion:
      'Этому коду нужна версия {{version}} генератора «{{generator}}», а здесь версия {{current}}. ' +
      'Попросите прислать лабиринт файлом.',
    picture: 'У лабиринта с контуром картинки нет кода. Поделитесь им как файлом.',
  },
  run: {
    impossible: 'Запись прохождения не подходит к лабиринту.',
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
