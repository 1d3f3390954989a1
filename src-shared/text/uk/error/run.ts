export default {
  impossible: 'Запис проходження не відповідає лабіринту.',
};
