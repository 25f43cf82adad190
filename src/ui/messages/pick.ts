export const pickMessages = {
  'pick.title': 'Pick Bonus',
};
