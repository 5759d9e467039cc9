import type { Player } from './contracts/player';

/** A name for text that is not translated, such as a CSV's. A bot's says that it is one. */
export const markedName = ({ name, bot }: Player): string => (bot ? `${name} (bot)` : name);
