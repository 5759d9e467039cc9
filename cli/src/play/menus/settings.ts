// The saved options, each as an item for a menu.
import {
  ghostLevels,
  maxGhostSeats,
  minLengths,
  vocabularies,
} from '@reverse-hangman/shared/games/ghost/terms';
import { livesRange } from '@reverse-hangman/shared/games/hangman/terms';
import { difficulties } from '@reverse-hangman/shared/games/hashi/terms';
import { levels } from '@reverse-hangman/shared/games/levels';
import { tiebreakKinds } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Client } from '../client';
import { minutesAndSeconds } from '../games/names';
import { savedFolder, type Options } from '../saved';
import { choose, type Action, type Item } from './menu';

const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_number, index) => least + index);

const labels = {
  language: 'terminal.options.language',
  colourBlind: 'appearance.colourBlind',
  typewriter: 'settings.typewriter.title',
  thinking: 'hangman.thinking.switch',
  moveSeconds: 'terminal.options.moveSeconds',
  level: 'options.level',
  rounds: 'options.rounds',
  tiebreaker: 'options.tiebreaker',
  lives: 'options.lives',
  powerUps: 'options.powerUps',
  clues: 'options.clues',
  drawing: 'options.drawing',
  category: 'options.category',
  villainLevel: 'hangman.villain.pick',
  mistakeRate: 'terminal.options.mistakeRate',
  ghostLevel: 'options.level',
  ghostRounds: 'options.rounds',
  minLength: 'options.minLength',
  starter: 'ghost.options.starter',
  vocabulary: 'options.vocabulary',
  ghostPlayers: 'ghost.options.players',
  hashiSide: 'terminal.hashi.size',
  difficulty: 'terminal.hashi.level',
  timeLimitSeconds: 'terminal.hashi.timeLimit',
};

/** Gives a notice if the change could not be written down. */
export const saveOptions = (
  { options, t }: Client,
  change: Partial<Options>,
): string | undefined =>
  options.set(change) ? undefined : t('terminal.options.unsaved', { folder: savedFolder });

/** With two values it switches at once; with more it opens a menu of them. */
export function setting<Name extends keyof typeof labels>(
  client: Client,
  name: Name,
  values: readonly Options[Name][],
  show: (value: Options[Name]) => string = String,
  current = client.options.get()[name],
): Item<Action> {
  const { t } = client;
  const label = t(labels[name]);
  const prompt =
    name === 'language'
      ? `${t('settings.language.modelWritten')} ${t('terminal.menu.prompt')}`
      : undefined;
  const items = values.map((value) => ({
    label: show(value),
    note: value === current ? t('terminal.menu.current') : '',
    value,
  }));
  return {
    label,
    note: show(current),
    async value() {
      const item =
        items.length === 2
          ? items.find(({ value }) => value !== current)
          : await choose(client, { title: label, items, prompt });
      return item && saveOptions(client, { [name]: item.value });
    },
  };
}

type Switch = 'colourBlind' | 'typewriter' | 'thinking' | 'powerUps' | 'clues';

export const toggle = (client: Client, name: Switch): Item<Action> =>
  setting(client, name, [true, false], (on) => client.t(on ? 'options.on' : 'options.off'));

export const villain = (client: Client): Item<Action> =>
  setting(
    client,
    'villainLevel',
    levels,
    (level) => `${client.t(`villain.characters.${level}.name`)} (${client.t(`levels.${level}`)})`,
  );

export const lives = (client: Client): Item<Action> =>
  setting(client, 'lives', range(livesRange.min, livesRange.max));

export const category = (client: Client, offered: string[]): Item<Action> =>
  setting(
    client,
    'category',
    [null, ...offered],
    (one) => (one ? categoryName(client, one) : client.t('options.anyCategory')),
    offered.find((one) => one === client.options.get().category) ?? null,
  );

export const categoryName = ({ t }: Client, id: string): string =>
  t(`hangman.categories.${id}`, { defaultValue: '{{id}}', id });

export const mistakeScale = (client: Client): Item<Action> =>
  setting(client, 'mistakeRate', [null, ...range(0, 10).map((tenths) => tenths / 10)], (chance) =>
    client.t(chance === null ? 'terminal.options.byLevel' : 'chance.exact', { chance }),
  );

export const moveTime = (client: Client): Item<Action> =>
  setting(client, 'moveSeconds', [10, 20, 30, 60, 120, 300], (seconds) =>
    client.t('options.seconds', { seconds }),
  );

const tiebreakLabels: Partial<Record<Options['tiebreaker'], string>> = {
  hashi: 'terminal.hashi.asTiebreak',
  random: 'options.random',
};

const level = (client: Client): Item<Action> =>
  setting(client, 'level', levels, (one) => client.t(`levels.${one}`));

export const matchSettings = (client: Client): Item<Action>[] => [
  level(client),
  setting(client, 'rounds', [2, 4, 6, 8, 10, 20]),
  setting(client, 'tiebreaker', [...tiebreakKinds, 'random'], (kind) =>
    client.t(tiebreakLabels[kind] ?? `kinds.${kind}`),
  ),
];

export const ghostSettings = (client: Client): Item<Action>[] => [
  setting(client, 'ghostLevel', ghostLevels, (one) => client.t(`levels.${one}`)),
  setting(client, 'ghostRounds', [1, 3, 5, 'classic', null], (rounds) =>
    typeof rounds === 'number' ? String(rounds) : client.t(`terminal.options.${rounds ?? 'usual'}`),
  ),
  setting(client, 'minLength', minLengths, (letters) => client.t('options.letters', { letters })),
  setting(client, 'starter', ['player', 'computer'], (who) =>
    client.t(who === 'player' ? 'seats.you' : 'seats.computer'),
  ),
  setting(client, 'vocabulary', vocabularies, (one) => client.t(`ghost.vocabularies.${one}`)),
  setting(client, 'ghostPlayers', range(2, maxGhostSeats)),
];

export const hashiSettings = (client: Client): Item<Action>[] => [
  setting(client, 'hashiSide', [5, 7, 10, 12, 15, 20, 25, 30], (side) => `${side}×${side}`),
  setting(client, 'difficulty', difficulties, (one) => client.t(`hashi.board.levels.${one}`)),
  level(client),
  setting(client, 'timeLimitSeconds', [60, 180, 300, 600, 1200, 1800, 3600], minutesAndSeconds),
];
