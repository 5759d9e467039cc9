// What a chat shows of a link to each kind of page. A preview is the same for every link of its
// kind, so it can give away no word and repeat nobody's text. Only a challenge's has a wording of its
// own, which game-service gives.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../root.js';

/**
 * @typedef {object} Preview
 * @property {string} name
 * @property {string} path A pattern that JavaScript and nginx read alike. The first to match wins.
 * @property {string} title
 * @property {string} description
 * @property {string} [picture] In frontend/pictures. By default the one of its name, or else home's.
 * @property {boolean} [isAskedFor] Whether game-service may give another title and description.
 * @property {boolean} [hasHeadStart] Whether the page opens its board before the site has started.
 * @property {string[]} [modules] Lazy ones that such a page will ask for.
 */

/** @returns {{ home: Preview, others: Preview[] }} */
export function readPreviews() {
  const { home } = JSON.parse(readFileSync(join(root, 'shared/generated/texts/en.json'), 'utf8'));
  const entrances = Object.entries(home.others).flatMap(([name, { name: title, line }]) =>
    line ? { name, path: `/${name}(/.*)?`, title, description: line } : [],
  );

  return {
    home: {
      name: 'home',
      path: '.*',
      title: '__NAME__',
      description: `${home.headline} ${home.pitch}`,
    },
    others: [
      {
        name: 'room',
        path: '/rooms/[^/]+/?',
        title: 'You are invited to play',
        description: 'A friend has opened a room. Take a seat: it needs no sign-up.',
        modules: ['/room-page.tsx', '/room-form.ts'],
      },
      {
        name: 'tournament',
        path: '/t/[^/]+/?',
        title: 'You are invited to a tournament',
        description: 'Join at any time, play as many games as you can, and climb the table.',
        modules: ['/tournaments/tournament-page.tsx'],
      },
      {
        name: 'challenge',
        path: '/c/[^/]+/?',
        title: 'You have been challenged',
        description: 'Play it whenever you like: it needs no sign-up.',
        picture: 'home',
        isAskedFor: true,
        hasHeadStart: true,
        modules: ['/match-screen.tsx'],
      },
      {
        name: 'invitation',
        path: '/i/[^/]+/?',
        title: 'You are invited to a game',
        description: 'Somebody wants to play with you. Open it to see the game, and to accept.',
        picture: 'room',
        modules: ['/invitation-page.tsx'],
      },
      {
        name: 'replay',
        path: '/games/[^/]+/replay/?',
        title: 'Watch the replay',
        description: 'See how this game went, move by move.',
        modules: ['/replay-page.tsx'],
      },
      {
        name: 'review',
        path: '/games/[^/]+/review/?',
        title: 'A match in review',
        description: 'The coach goes through each guess, and shows what was safest.',
        picture: 'replay',
      },
      {
        name: 'game',
        path: '/games/[^/]+/?',
        title: 'A game is on the board',
        description: 'Open it to see how it stands, or how it ended.',
        picture: 'home',
        modules: ['/match-screen.tsx'],
      },
      {
        name: 'daily',
        path: '/daily/?',
        title: 'The daily word and board',
        description: 'A new one every day, and the same for everybody. How far do you get?',
        modules: ['/daily-page.tsx'],
      },
      {
        name: 'hashi-board',
        path: '/hashi/board/.+',
        title: 'Can you solve this Hashi board?',
        description: 'Join the islands with bridges. There is exactly one way.',
        picture: 'hashi',
      },
      ...entrances,
    ],
  };
}
