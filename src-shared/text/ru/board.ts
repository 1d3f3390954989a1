export default {
  floor: 'Этаж {{floor}}',
  floorOf: 'Этаж {{floor}} из {{floors}}',
};
