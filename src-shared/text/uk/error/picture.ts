export default {
  notPng: 'Зображення не у форматі PNG.',
  damaged: 'Файл PNG пошкоджений або неповний.',
  tooLarge: 'Зображення {{width}} × {{height}} завелике: межа — {{limit}} млн пікселів.',
};
