export default {
  floor: 'Поверх {{floor}}',
  floorOf: 'Поверх {{floor}} із {{floors}}',
};
