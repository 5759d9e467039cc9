// Every public route of the three services. A service mounts its tables with `routerFor`, the
// OpenAPI document is written from them, and the client takes its types from them.
import { accountsApi, guestsApi } from './accounts';
import { adminApi } from './admin';
import { adminThingsApi, adminWordsApi } from './admin-moderation';
import { adminSignUpApi } from './admin-sign-up';
import { adminAccountsApi } from './admin-accounts';
import { overviewApi } from './admin-overview';
import { challengesApi, partiesApi } from './challenges';
import { friendsApi, playerSearchApi } from './friends';
import { boardsApi, coachApi, dailyApi, gamesApi } from './games';
import { historyApi, statsApi } from './history';
import { invitationsApi } from './invitations';
import { documentApi, pollsApi, socketApi } from './live';
import { preferencesApi } from './preferences';
import { noticesApi, pushApi } from './notices';
import { ownAccountApi } from './own-account';
import { puzzlesApi } from './puzzles';
import { progressApi } from './progress';
import { queueApi, ratingsApi } from './ranked';
import { adminReportsApi, reportsApi } from './reports';
import { roomsApi } from './rooms';
import { entriesApi } from './list-entries';
import { adminNoticeApi, siteApi } from './site';
import { signUpApi } from './sign-up';
import { tokensApi } from './tokens';
import { tournamentsApi } from './tournaments';
import { watchApi } from './watch';
import { oidcApi, recoveryApi } from './ways-in';
import { listsApi, wordsApi } from './words';

/** In the order in which the document shows them. */
export const topics = [
  {
    name: 'Guests',
    description: 'A guest needs no sign-up, and can play everything but ranked games.',
    routes: guestsApi,
  },
  {
    name: 'Games',
    description:
      'Every game is played through the same routes, with its own settings, moves and view.',
    routes: { ...gamesApi, ...watchApi },
  },
  {
    name: 'Coach',
    description:
      "For Reverse Hangman. Points are the guesser's, and a tiebreak counts as half of one.",
    routes: { ...coachApi, ...progressApi },
  },
  {
    name: 'Daily challenge',
    description:
      'One word in each language and one Hashi board a day for everyone, and one try at each. The day ends at midnight UTC.',
    routes: dailyApi,
  },
  {
    name: 'Puzzles',
    description: 'Positions with one move to find, proved over the everyday words that fit.',
    routes: puzzlesApi,
  },
  {
    name: 'Hashi boards',
    description: 'Boards without a game, to print or to keep.',
    routes: boardsApi,
  },
  {
    name: 'Statistics',
    description:
      'Unless the host keeps them to accounts, they are open to any origin. They count what people did, never the computer.',
    routes: statsApi,
  },
  {
    name: 'History',
    description:
      'Finished games, open to any origin. Ranked games and those of public rooms without a ' +
      'password are listed to everyone, and any other to its players alone.',
    routes: historyApi,
  },
  {
    name: 'Rooms',
    description: 'Where friends meet, form teams and play. Keep watching a room during its game.',
    routes: roomsApi,
  },
  {
    name: 'Challenges',
    description:
      'A fixed run of words that many play, each on a board of their own: a word sent to a friend, homework or a party.',
    routes: { ...challengesApi, ...partiesApi },
  },
  {
    name: 'Invitations',
    description: 'A game for two, live or with days for a turn, for one player or for anybody.',
    routes: invitationsApi,
  },
  {
    name: 'Friends',
    description: 'Friends are mutual, between accounts. Anybody can block any player.',
    routes: { ...playerSearchApi, ...friendsApi },
  },
  {
    name: 'Tournaments',
    description: 'An arena: join at any time, and be paired again after each game.',
    routes: tournamentsApi,
  },
  {
    name: 'Ranked play',
    description: 'The queue pairs accounts of like rating. Ratings are open to any origin.',
    routes: { ...queueApi, ...ratingsApi },
  },
  {
    name: 'Notices',
    description:
      'What the server has to tell you, such as your turn or an invitation, and Web Push for it.',
    routes: { ...noticesApi, ...pushApi },
  },
  {
    name: 'Accounts',
    description: 'An account has a name of its own, a password and ratings.',
    routes: { ...accountsApi, ...signUpApi, ...ownAccountApi, ...preferencesApi },
  },
  {
    name: 'Other ways in',
    description: "Recovery codes for a lost password, and the host's OpenID Connect provider.",
    routes: { ...recoveryApi, ...oidcApi },
  },
  {
    name: 'Tokens',
    description:
      "A personal token lets a program read or play as an account, without the account's password.",
    routes: tokensApi,
  },
  {
    name: 'Words',
    description: 'Which words exist, and what they mean.',
    routes: { ...wordsApi, ...listsApi, ...entriesApi },
  },
  {
    name: 'Site',
    description: 'What the host has chosen and written. Anybody may read it, on every site.',
    routes: siteApi,
  },
  {
    name: 'Reports',
    description: "What a player wants the site's admins to look at.",
    routes: reportsApi,
  },
  {
    name: 'Administration',
    description:
      'What the admin page does. It takes the session of an account that the host has promoted, and logs each act.',
    routes: {
      ...adminNoticeApi,
      ...overviewApi,
      ...adminAccountsApi,
      ...adminApi,
      ...adminThingsApi,
      ...adminWordsApi,
      ...adminReportsApi,
      ...adminSignUpApi,
    },
  },
  {
    name: 'WebSocket',
    description:
      'It pushes changes as they happen. Nothing needs it: every action also has a route.',
    routes: { ...socketApi, ...pollsApi },
  },
  {
    name: 'OpenAPI',
    description: 'For a generator of clients, or a tool of your own.',
    routes: documentApi,
  },
] as const;

type Joined<Topics> = Topics extends readonly [{ routes: infer First }, ...infer Others]
  ? First & Joined<Others>
  : unknown;

export type PublicApi = Joined<typeof topics>;
