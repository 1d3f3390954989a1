import { commands, menus } from './commands';
import { errors } from './errors';
import { host } from './host';
import { records } from './records';
import { screen } from './screen';
import { solving } from './solving';
import { studio } from './studio';
import { terminal } from './terminal';

export const en = {
  error: errors,
  command: commands,
  menu: menus,
  host,
  solving,
  terminal,
  ...screen,
  ...records,
  ...studio,
};
