// What a notice says and where it leads: the same in the inbox, on a note and in a push.
import type { Notice } from './contracts/notice';

/** The texts of notices have plain `{{placeholders}}` alone, which the server can fill in too. */
export type Translate = (key: string, values?: Record<string, string>) => string;

/** Keeps a name that is written right to left from turning the sentence around it. */
const isolate = (text: string): string => `\u2068${text}\u2069`;

function variantOf(notice: Notice): string[] {
  if (notice.type === 'rating') return notice.slow ? ['slow'] : [];
  if (notice.type === 'closed') return [notice.thing];
  if (notice.type === 'game-over') return [notice.outcome];
  if (notice.type === 'invited')
    return [notice.days === null ? 'live' : 'slow', notice.rated ? 'rated' : 'casual'];
  return 'title' in notice && notice.title ? ['titled'] : [];
}

function valuesOf(notice: Notice, t: Translate): Record<string, string> {
  const values: Record<string, string> = {};
  if ('kind' in notice) values.game = t(`kinds.${notice.kind}`);
  if ('title' in notice && notice.title) values.title = isolate(notice.title);
  if ('from' in notice) {
    const { name, bot, guest } = notice.from;
    const shown = guest && name === 'Anonymous' ? t('profile.anonymous') : isolate(name);
    values.name = bot ? t('bots.named', { name: shown }) : shown;
  }
  if (notice.type === 'rating') {
    const [before, after] = [Math.round(notice.before), Math.round(notice.rating)];
    values.after = String(after);
    values.difference = `${after < before ? '' : '+'}${after - before}`;
  }
  return values;
}

export const sentenceOf = (notice: Notice, t: Translate): string =>
  t(`notices.says.${[notice.type, ...variantOf(notice)].join('-')}`, valuesOf(notice, t));

/** A path of the website. */
export function pageOf(notice: Notice): string {
  switch (notice.type) {
    case 'rematch':
      return `/rooms/${notice.roomCode}`;
    case 'challenge-played':
    case 'challenge-received':
      return `/c/${notice.challengeCode}`;
    case 'invited':
    case 'invitation-declined':
      return `/i/${notice.invitationId}`;
    case 'friend-request':
    case 'friend-accepted':
      return '/friends';
    case 'tournament-begins':
      return `/t/${notice.tournamentCode}`;
    case 'closed':
      return {
        room: '/rooms',
        challenge: `/c/${notice.thingId}`,
        tournament: `/t/${notice.thingId}`,
        invitation: '/invitations',
        list: '/lists',
      }[notice.thing];
    default:
      return `/games/${notice.gameId}`;
  }
}

/** Whether a clock is running, or somebody is waiting at their screen. */
export const isUrgent = (notice: Notice): boolean =>
  'days' in notice
    ? notice.days === null
    : ['paired', 'rematch', 'tournament-begins'].includes(notice.type);
