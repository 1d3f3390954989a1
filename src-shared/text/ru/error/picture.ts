export default {
  notPng: 'Картинка не в формате PNG.',
  damaged: 'Файл PNG повреждён или обрезан.',
  tooLarge: 'Картинка {{width}} × {{height}} слишком велика: предел — {{limit}} млн пикселей.',
};
