import type * as en from '../en/host';
import type { Translation } from '../en/translation';

export const host: Translation<typeof en.host> = {
  title: 'Mazewright',
  gettingNode:
    'Гра потребує Node.js 22.14, 23.6, 24 або новішого, а тут {{version}}. Завантажуємо Node.js 24 до {{folder}}.',
  download: {
    starting: 'Завантажуємо Electron.',
    progress: 'Уже {{megabytes}} МБ.',
    tooSlow: 'не завершилося за {{minutes}} хв',
  },
  usingBrowser: {
    notInstalled: 'У цій копії немає Electron, тож гра відкриється у вікні браузера.',
    notDownloaded:
      'Не вдалося завантажити Electron ({{detail}}), тож гра відкриється у вікні браузера. Спроба повториться під час одного з наступних запусків; `npx install-electron` зробить її зараз.',
    diedAtStart: 'Electron не запустився ({{detail}}), тож гра відкриється у вікні браузера.',
  },
  sandboxRemedy:
    'Ця система не дає Electron створити пісочницю, як Ubuntu від 24.04. Установіть пакунок .deb, який збирає `npm run dist`, або один раз виконайте: {{command}}',
  noSandbox: {
    asRoot:
      'Chromium не має пісочниці для користувача root, тому гра працює без неї. Щоб зберегти пісочницю, запустіть гру від звичайного користувача.',
    question: 'Запустити Mazewright без пісочниці?',
    detail:
      'Пісочниця не дає шкідливому файлу дістатися решти комп’ютера. Для цього запуску її вимкнено: AppImage робить так, коли система забороняє простори імен користувачів, як Ubuntu від версії 24.04. Щоб зберегти пісочницю, встановіть пакунок .deb.',
    start: 'Запустити без пісочниці',
  },
  exitStatus: 'код завершення {{status}}',
  openAddress: 'Не вдалося запустити браузер. Відкрийте адресу вище самі; Ctrl+C зупиняє гру.',
  refused: 'Відкрийте Mazewright за повною адресою, виведеною під час запуску.',
  maybeUnsaved:
    'Деякі зміни, можливо, не збережено. Дайте відповідь у вікні гри або натисніть Ctrl+C ще раз, щоб вийти без них.',
  notFound: 'Такого файлу немає.',
  startFailed: 'Не вдалося запустити Mazewright',
  failed: 'Mazewright доведеться закрити',
  pageGone: 'Вікно перестало працювати ({{reason}}).',
  mazeFiles: 'Лабіринти',
  allFiles: 'Усі файли',
  replaceQuestion: '{{name}} уже існує. Замінити?',
  replace: 'Замінити',
  cancel: 'Скасувати',
};

export const hostErrors: Translation<typeof en.hostErrors> = {
  lost: 'Зв’язок із Mazewright втрачено. Запустіть гру знову.',
  tooLarge: 'Це завелике, щоб відкрити у грі.',
  busy: 'Mazewright має забагато справ водночас. Спробуйте ще раз за мить.',
  foreignSender: 'Запит надійшов не з вікна гри.',
  oldNode:
    'Гра потребує Node.js 22.14, 23.6, 24 або новішого, а тут {{version}}. Завантажити новіший не вдалося, тож ' +
    'установіть його самі. Решта команд працює й так.',
  noFile: 'Файлу «{{path}}» немає.',
  portBusy: 'Порт {{port}} зайнятий. Укажіть інший у --port або не вказуйте жодного, щоб отримати вільний.',
  portRefused: 'Порт {{port}} недоступний: {{detail}}',
};
