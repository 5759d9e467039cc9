import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import type { Client, Mode } from '../client';
import { drawingFor, peril, rescue } from '../drawings/choice';
import { sampleIslands } from '../drawings/islands';
import { drawVillain } from '../drawings/villain';
import { drawGhost } from '../games/ghost';
import { modeName } from '../games/names';
import { startGame, type Company } from '../games/start';
import { openBoard } from '../hashi/open-board';
import { openRoom } from '../rooms/join';
import { beside, gutter, stack, widthOf, wrap } from '../terminal/layout';
import type { Block } from '../terminal/terminal';
import { dictionarySetting, savedDictionary } from './dictionaries';
import { runMenu, type Action, type Item } from './menu';
import * as settings from './settings';

const pitches = {
  'reverse-hangman': 'home.pitch',
  hangman: 'hangman.start.intro',
  villain: 'hangman.villain.intro',
  ghost: 'ghost.pitch',
  hashi: 'terminal.hashi.pitch',
};

function introduction(client: Client, mode: Mode, columns: number): Block {
  const { t, paint, options } = client;
  const drawing = drawingFor(client, options.get());
  const level = options.get().villainLevel;
  const picture = {
    'reverse-hangman': rescue(client, 0, { drawing, face: 'relieved', rows: 0 }),
    hangman: peril(client, { lives: 2, maxLives: 6 }, { drawing, face: 'scared', rows: 0 }),
    villain: drawVillain(level, 'sly', paint),
    ghost: drawGhost('watching', paint),
    hashi: sampleIslands(paint),
  }[mode];
  const texts = [
    pitches[mode],
    ...(mode === 'villain' ? [`villain.characters.${level}.about`] : []),
  ];
  const width = columns - widthOf(picture) - gutter;
  return beside(picture, [
    '',
    ...stack(texts.map((key) => wrap(t(key, { context: drawing }), width))),
  ]);
}

function waysToPlay(client: Client, mode: Mode): Item<Action>[] {
  const way = (key: string, company: Company): Item<Action> => ({
    label: client.t(key),
    value: () => startGame(client, mode, company),
  });
  if (mode === 'villain') return [way('hangman.start.computer', 'solo')];
  const room = { label: client.t('rooms.new'), value: () => openRoom(client, mode) };
  if (mode === 'hashi')
    return [way('terminal.hashi.alone', 'solo'), way('terminal.hashi.race', 'race'), room];
  return [
    way(mode === 'hangman' ? 'hangman.start.none' : 'home.computer', 'solo'),
    way('home.local', 'local'),
    room,
  ];
}

function settingsOf(client: Client, mode: Mode, words: Dictionary | null): Item<Action>[] {
  const clues = words && words.origin !== 'bundled' ? [settings.toggle(client, 'clues')] : [];
  switch (mode) {
    case 'reverse-hangman':
      return [...settings.matchSettings(client), ...clues];
    case 'ghost':
      return settings.ghostSettings(client);
    case 'hashi':
      return settings.hashiSettings(client);
    case 'hangman':
      return [
        settings.lives(client),
        settings.toggle(client, 'powerUps'),
        settings.category(client, words?.categories ?? []),
        ...clues,
      ];
    case 'villain':
      return [
        settings.villain(client),
        settings.mistakeScale(client),
        settings.lives(client),
        settings.toggle(client, 'thinking'),
        settings.toggle(client, 'typewriter'),
      ];
  }
}

/** A game's own menu: the ways to play it, and its settings. */
export const runGameMenu = (client: Client, mode: Mode): Promise<string | undefined> =>
  runMenu(client, async () => {
    const words = await savedDictionary(client).catch(() => null);
    return {
      title: modeName(client, mode),
      above: ({ columns }) => [introduction(client, mode, columns)],
      items: [
        ...waysToPlay(client, mode).map((way) => ({
          ...way,
          label: client.paint('strong', way.label),
        })),
        ...settingsOf(client, mode, words),
        mode === 'hashi'
          ? { label: client.t('terminal.hashi.open'), value: () => openBoard(client) }
          : dictionarySetting(client, words),
      ],
    };
  });
