export default {
  title: 'Rules',
  adventure: 'Adventure',
  classic: 'Classic',
  about: {
    adventure: '100 health, monsters, hidden traps, and walls that let you through at a price.',
    classic: 'Just a maze and a clock.',
  },
} as const;
