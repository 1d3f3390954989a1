import type * as en from '../en/host';
import type { Translation } from '../en/translation';

export const host: Translation<typeof en.host> = {
  title: 'Mazewright',
  gettingNode: 'Игре нужен Node.js 22.14, 23.6, 24 или новее, а здесь {{version}}. Загружаем Node.js 24 в {{folder}}.',
  download: {
    starting: 'Загружаем Electron.',
    progress: 'Уже {{megabytes}} МБ.',
    tooSlow: 'не завершилось за {{minutes}} мин',
  },
  usingBrowser: {
    notInstalled: 'В этой копии нет Electron, поэтому игра откроется в окне браузера.',
    notDownloaded:
      'Не удалось загрузить Electron ({{detail}}), поэтому игра откроется в окне браузера. Попытка повторится при одном из следующих запусков; `npx install-electron` сделает её сейчас.',
    diedAtStart: 'Electron не запустился ({{detail}}), поэтому игра откроется в окне браузера.',
  },
  sandboxRemedy:
    'Эта система не даёт Electron создать песочницу, как Ubuntu начиная с 24.04. Установите пакет .deb, который собирает `npm run dist`, или один раз выполните: {{command}}',
  noSandbox: {
    asRoot:
      'У Chromium нет песочницы для пользователя root, поэтому игра работает без неё. Чтобы сохранить песочницу, запустите игру от обычного пользователя.',
    question: 'Запустить Mazewright без песочницы?',
    detail:
      'Песочница не даёт вредоносному файлу добраться до остального компьютера. Для этого запуска она отключена: AppImage делает так, когда система запрещает пространства имён пользователей, как Ubuntu с версии 24.04. Чтобы сохранить песочницу, установите пакет .deb.',
    start: 'Запустить без песочницы',
  },
  exitStatus: 'код завершения {{status}}',
  openAddress: 'Не удалось запустить браузер. Откройте адрес выше сами; Ctrl+C останавливает игру.',
  refused: 'Откройте Mazewright по полному адресу, выведенному при запуске.',
  maybeUnsaved:
    'Некоторые изменения, возможно, не сохранены. Ответьте в окне игры или нажмите Ctrl+C ещё раз, чтобы выйти без них.',
  notFound: 'Такого файла нет.',
  startFailed: 'Не удалось запустить Mazewright',
  failed: 'Mazewright придётся закрыть',
  pageGone: 'Окно перестало работать ({{reason}}).',
  mazeFiles: 'Лабиринты',
  allFiles: 'Все файлы',
  replaceQuestion: '{{name}} уже существует. Заменить?',
  replace: 'Заменить',
  cancel: 'Отмена',
};

export const hostErrors: Translation<typeof en.hostErrors> = {
  lost: 'Связь с Mazewright потеряна. Запустите игру заново.',
  tooLarge: 'Такой объём игре не открыть.',
  busy: 'У Mazewright слишком много дел сразу. Повторите чуть позже.',
  foreignSender: 'Запрос пришёл не из окна игры.',
  oldNode:
    'Игре нужен Node.js 22.14, 23.6, 24 или новее, а здесь {{version}}. Загрузить новый не удалось, установите его ' +
    'сами. Остальные команды работают и так.',
  noFile: 'Файла «{{path}}» нет.',
  portBusy: 'Порт {{port}} занят. Укажите другой в --port или не указывайте никакого, чтобы получить свободный.',
  portRefused: 'Порт {{port}} недоступен: {{detail}}',
};
