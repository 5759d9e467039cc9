import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { ghost } from '../games/ghost/manifest';
import { hangman } from '../games/hangman/manifest';
import { hashi } from '../games/hashi/manifest';
import { reverseHangman } from '../games/reverse-hangman/manifest';
import { showdown } from '../games/showdown/manifest';
import type { Manifest } from '../play/manifest';

/** The site's registry. Tiles and the pages of rules come in its order. */
export const manifests: { [Kind in GameKind]: Manifest<Kind> } = {
  'reverse-hangman': reverseHangman,
  hangman,
  ghost,
  hashi,
  'rock-paper-scissors': showdown,
  'odds-and-evens': showdown,
};

export const games = (Object.keys(manifests) as GameKind[]).map((kind) => ({
  kind,
  ...manifests[kind],
}));

export const entrances = games.flatMap(({ kind, entrances = [] }) =>
  entrances.map((entrance) => ({ kind, ...entrance })),
);

export const rulesPages = games.flatMap(({ kind, rules }) => (rules ? { kind, ...rules } : []));
