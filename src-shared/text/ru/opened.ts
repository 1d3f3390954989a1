export default {
  as: { adventure: 'Открыто как приключение.', classic: 'Открыто как классическая игра.' },
  switchTo: { adventure: 'Играть как приключение', classic: 'Играть в классику' },
};
