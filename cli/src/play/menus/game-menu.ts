import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import type { Client } from '../client';
import { modeName } from '../games/names';
import { startGame, type Company } from '../games/start';
import type { Mode } from '../modes';
import { openRoom } from '../rooms/door';
import { wrap } from '../terminal/layout';
import { dictionarySetting, savedDictionary } from './dictionaries';
import { runMenu, type Action, type Item } from './menu';
import * as settings from './settings';

function waysToPlay(client: Client, mode: Mode): Item<Action>[] {
  const way = (key: string, company: Company): Item<Action> => ({
    label: client.t(key),
    value: () => startGame(client, mode, company),
  });
  if (mode === 'villain') return [way('terminal.ways.villain', 'solo')];
  return [
    way(mode === 'hangman' ? 'terminal.ways.alone' : 'home.computer', 'solo'),
    way('home.local', 'local'),
    { label: client.t('rooms.new'), value: () => openRoom(client, mode) },
  ];
}

function settingsOf(client: Client, mode: Mode, words: Dictionary | null): Item<Action>[] {
  switch (mode) {
    case 'reverse-hangman':
      return settings.matchSettings(client);
    case 'ghost':
      return settings.ghostSettings(client);
    case 'hangman':
      return [
        settings.lives(client),
        settings.toggle(client, 'powerUps'),
        settings.category(client, words?.categories ?? []),
      ];
    case 'villain':
      return [
        settings.level(client, 'villainLevel'),
        settings.mistakeScale(client),
        settings.lives(client),
        settings.toggle(client, 'thinking'),
        settings.toggle(client, 'typewriter'),
      ];
  }
}

/** A game's own menu: the ways to play it, and its settings. */
export const runGameMenu = (client: Client, mode: Mode): Promise<undefined> =>
  runMenu(client, async () => {
    const words = await savedDictionary(client).catch(() => null);
    return {
      title: modeName(client, mode),
      above: ({ columns }) => [wrap(client.t(`terminal.pitches.${mode}`), columns)],
      items: [
        ...waysToPlay(client, mode).map((way) => ({
          ...way,
          label: client.paint('strong', way.label),
        })),
        ...settingsOf(client, mode, words),
        dictionarySetting(client, words),
      ],
    };
  });
