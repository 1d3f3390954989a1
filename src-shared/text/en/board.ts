export default {
  floor: 'Floor {{floor}}',
  floorOf: 'Floor {{floor}} of {{floors}}',
} as const;
