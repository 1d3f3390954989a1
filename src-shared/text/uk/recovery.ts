export default {
  title: 'Збережені ігри пошкоджено',
  offer: 'Є резервна копія ({{date}}).',
  restore: 'Відновити з копії',
  decline: 'Почати наново',
};
