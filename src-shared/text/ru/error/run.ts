export default {
  impossible: 'Запись прохождения не подходит к лабиринту.',
};
