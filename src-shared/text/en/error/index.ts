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

export const filmSpoilt = 'The window changed while the GIF was being made. Please try again.';
export const pageTooLarge =
  'This maze holds too much for a page: the limit is {{limit}} bytes. Send it as a .maze file.';
export const noProof =
  'There is no proof of the best route: this maze has too many pieces for a search of {{limit}} states.';
export const noSuchPuzzle =
  'There is no puzzle "{{id}}". Name one from 1 to {{last}}, a date such as 2027-01-31, or a code such as hard-k3f9.';
export const unexpected = 'Something went wrong inside Mazewright: {{detail}}';
export const cancelled = 'Cancelled.';
export const badRequest = 'The request "{{channel}}" was refused: {{detail}}';
export const outOfMemory = 'There is not enough memory for a maze of this size. Try a smaller one.';
export const unreadableDrop = '"{{name}}" cannot be read. If it is a folder, choose a file inside it.';
