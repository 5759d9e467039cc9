import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { ghost } from '../features/ghost/manifest';
import { hangman } from '../features/hangman/manifest';
import { hashi } from '../features/hashi/manifest';
import { reverseHangman } from '../features/reverse-hangman/manifest';
import { showdown } from '../features/showdown/manifest';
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
