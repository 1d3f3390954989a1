// This Russian translation is model-made. No native speaker has reviewed it.

import type { en } from '../en';
import type { RegistryTexts, Translation } from '../en/translation';
import { access } from './access';
import { commands, menus } from './commands';
import { compare } from './compare';
import { desktop } from './desktop';
import { drawnRemarks } from './drawn';
import { editor } from './editor';
import { errors } from './errors';
import { exchange } from './exchange';
import { expedition } from './expedition';
import { host } from './host';
import { importing } from './importing';
import { mouse } from './mouse';
import { pad } from './pad';
import { printing } from './printing';
import { puzzles } from './puzzles';
import { records } from './records';
import { registries } from './registries';
import { screen } from './screen';
import { solving } from './solving';
import { studio } from './studio';
import { terminal } from './terminal';

export const ru: Translation<typeof en> & RegistryTexts = {
  error: errors,
  command: commands,
  menu: menus,
  drawn: drawnRemarks,
  host,
  access,
  compare,
  desktop,
  editor,
  expedition,
  importing,
  mouse,
  pad,
  printing,
  solving,
  terminal,
  ...screen,
  ...records,
  ...puzzles,
  ...studio,
  ...exchange,
  ...registries,
};
