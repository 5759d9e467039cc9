import { beside } from '../terminal/layout';
import type { Paint } from '../terminal/paint';
import type { Block } from '../terminal/terminal';

const reverse = ['╦═╗╔═╗╦  ╦╔═╗╦═╗╔═╗╔═╗', '╠╦╝║╣ ╚╗╔╝║╣ ╠╦╝╚═╗║╣', '╩╚═╚═╝ ╚╝ ╚═╝╩╚═╚═╝╚═╝'];
const hangman = ['╦ ╦╔═╗╔╗╔╔═╗╔╦╗╔═╗╔╗╔', '╠═╣╠═╣║║║║ ╦║║║╠═╣║║║', '╩ ╩╩ ╩╝╚╝╚═╝╩ ╩╩ ╩╝╚╝'];
const figure = ['\\(^_^)/', '   |', '  / \\'];

export const logo = (paint: Paint): Block =>
  [
    reverse.map((line) => paint('good', line)),
    hangman.map((line) => paint('accent', line)),
    figure,
  ].reduce(beside);
