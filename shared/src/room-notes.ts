// What the website and the terminal say of who plays in a room's game.
import type { Room } from './contracts/room';

type Members = Room['players'];

type Note = 'away' | 'busy' | 'waiting' | 'leftOut';

export interface Wording {
  t: (
    key: `lineUp.${Note | 'more' | 'without'}`,
    values?: { count?: number; names?: string[] },
  ) => string;
  /** Makes a name fit to stand in a sentence. */
  quote?: (name: string) => string;
}

const mostNames = 4;

function sentenceOn(members: Members, key: Note, { t, quote = String }: Wording): string {
  if (members.length === 0) return '';
  const named = members.length > mostNames ? members.slice(0, mostNames - 1) : members;
  const names = named.map(({ name }) => quote(name));
  if (named !== members) names.push(t('lineUp.more', { count: members.length - named.length }));
  return t(`lineUp.${key}`, { names, count: members.length });
}

/** Who has a seat and is missing, and who may move up. Empty if the next game is as the room shows. */
export function noteOnNextGame(room: Room, wording: Wording): string {
  const { players, computers, teamSize, ready } = room;
  const missing = players.filter(({ seat, leftOut }) => seat !== null && leftOut);
  const seated = players.filter(({ seat, leftOut }) => seat !== null && !leftOut);
  const free = computers.filter((level) => !level).length * teamSize - seated.length;
  const movingUp = players.filter(({ waiting, leftOut }) => waiting && !leftOut).slice(0, free);
  return [
    ...(['away', 'busy'] as const).map((reason) =>
      sentenceOn(
        missing.filter(({ leftOut }) => leftOut === reason),
        reason,
        wording,
      ),
    ),
    ready && missing.length > 0 ? wording.t('lineUp.without') : '',
    sentenceOn(movingUp, 'waiting', wording),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Who was left out of the game in play. Empty if nobody was. */
export const noteOnGame = ({ status, players }: Room, wording: Wording): string =>
  status === 'playing'
    ? sentenceOn(
        players.filter(({ leftOut }) => leftOut),
        'leftOut',
        wording,
      )
    : '';
