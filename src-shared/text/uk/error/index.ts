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

export const filmSpoilt = 'Поки створювався GIF, вікно змінилося. Спробуйте ще раз.';
export const pageTooLarge =
  'У цьому лабіринті забагато всього для сторінки: межа — {{limit}} байтів. Надішліть його як файл .maze.';
export const noProof =
  'Доказу найкращого маршруту немає: у лабіринті забагато предметів для пошуку, обмеженого станами: {{limit}}.';
export const noSuchPuzzle =
  'Головоломки «{{id}}» немає. Укажіть номер від 1 до {{last}}, дату на зразок 2027-01-31 або код на зразок hard-k3f9.';
export const unexpected = 'У Mazewright стався збій: {{detail}}';
export const cancelled = 'Скасовано.';
export const badRequest = 'Запит «{{channel}}» відхилено: {{detail}}';
export const outOfMemory = 'На такий лабіринт бракує пам’яті. Спробуйте менший.';
export const unreadableDrop = 'Не вдалося прочитати «{{name}}». Якщо це тека, виберіть файл у ній.';
