export { default as book } from './book';
export { default as code } from './code';
export { default as compare } from './compare';
export { default as depiction } from './depiction';
export { default as drawn } from './drawn';
export { default as editor } from './editor';
export { default as export } from './export';
export { default as file } from './file';
export { default as grid } from './grid';
export { default as host } from './host';
export { default as import } from './import';
export { default as library } from './library';
export { default as maze } from './maze';
export { default as message } from './message';
export { default as mouse } from './mouse';
export { default as picture } from './picture';
export { default as pieces } from './pieces';
export { default as recipe } from './recipe';
export { default as run } from './run';
export { default as store } from './store';
export { default as usage } from './usage';

export const filmSpoilt = 'Пока создавался GIF, окно изменилось. Попробуйте ещё раз.';
export const pageTooLarge =
  'В этом лабиринте слишком много всего для страницы: предел — {{limit}} байт. Отправьте его как файл .maze.';
export const noProof =
  'Доказательства лучшего маршрута нет: в лабиринте слишком много предметов для поиска, ограниченного числом состояний: {{limit}}.';
export const noSuchPuzzle =
  'Головоломки «{{id}}» нет. Укажите номер от 1 до {{last}}, дату вроде 2027-01-31 или код вроде hard-k3f9.';
export const unexpected = 'В Mazewright произошёл сбой: {{detail}}';
export const cancelled = 'Отменено.';
export const badRequest = 'Запрос «{{channel}}» отклонён: {{detail}}';
export const outOfMemory = 'На такой лабиринт не хватает памяти. Попробуйте поменьше.';
export const unreadableDrop = 'Не удалось прочитать «{{name}}». Если это папка, выберите файл в ней.';
