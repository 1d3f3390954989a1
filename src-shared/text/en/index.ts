import { commands, menus } from './commands';
import { drawnRemarks } from './drawn';
import { errors } from './errors';
import { exchange } from './exchange';
import { host } from './host';
import { importing } from './importing';
import { printing } from './printing';
import { records } from './records';
import { screen } from './screen';
import { solving } from './solving';
import { studio } from './studio';
import { terminal } from './terminal';

export const en = {
  error: errors,
  command: commands,
  menu: menus,
  drawn: drawnRemarks,
  host,
  importing,
  printing,
  solving,
  terminal,
  ...screen,
  ...records,
  ...studio,
  ...exchange,
};
