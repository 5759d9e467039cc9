import type { Game, NewGameInput } from '@reverse-hangman/shared/contracts/game';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { Client, Mode } from '../client';
import { savedDictionary } from '../menus/dictionaries';
import { askNumber, attempt, numbered, Obstacle } from '../menus/menu';
import { openUpdates } from '../server/updates';
import type { Page } from '../terminal/terminal';
import { playGame, type Exits } from './table';

/** With nobody else, racing the computer, with a friend on this device, or in a room. */
export type Company = 'solo' | 'race' | 'local' | 'room';

interface Terms {
  kind: GameKind;
  level: Level;
  settings: Record<string, unknown>;
}

/** What the saved options ask of a new game. Throws an `Obstacle` if its words will not do. */
export async function termsFor(client: Client, mode: Mode, company: Company): Promise<Terms> {
  const saved = client.options.get();
  if (mode === 'hashi') {
    const { hashiSide: width, difficulty, timeLimitSeconds } = saved;
    return { kind: mode, level: saved.level, settings: { width, difficulty, timeLimitSeconds } };
  }
  const words = await savedDictionary(client);
  const kind = mode === 'villain' ? 'hangman' : mode;
  if (words.suits[kind] === 0 && (company === 'solo' || kind === 'ghost')) {
    throw new Obstacle(client.t('dictionaries.obstacles.none-suits'));
  }

  const { dictionary, moveSeconds, lives } = saved;
  const drawing = saved.drawing ?? undefined;
  const terms = (level: Level, settings: Terms['settings']): Terms => ({
    kind,
    level,
    settings: { dictionary, moveSeconds, ...settings },
  });
  switch (mode) {
    case 'reverse-hangman': {
      const { rounds, tiebreaker, clues } = saved;
      const isOffered = company !== 'local' || tiebreaker !== 'hashi';
      return terms(saved.level, {
        rounds,
        clues,
        drawing,
        tiebreaker: isOffered ? tiebreaker : undefined,
      });
    }
    case 'villain':
      return terms(saved.villainLevel, {
        lives,
        guesser: 'computer',
        mistakeRate: saved.mistakeRate,
      });
    case 'hangman': {
      const category = words.categories.find((one) => one === saved.category && company === 'solo');
      return terms(saved.level, {
        lives,
        powerUps: saved.powerUps,
        category,
        clues: saved.clues,
        drawing,
      });
    }
    case 'ghost':
      return terms(saved.ghostLevel, {
        rounds: saved.ghostRounds ?? undefined,
        minLength: saved.minLength,
        vocabulary: saved.vocabulary,
        starter: saved.starter,
      });
  }
}

const sameAgain = ({ kind, opponent, seats, settings }: Game): NewGameInput => ({
  kind,
  opponent: opponent === 'online' ? 'local' : opponent,
  level: seats.find(({ computer }) => computer)?.computer ?? undefined,
  players: seats.length > 2 ? seats.length : undefined,
  settings,
});

/** A game is followed as it changes if others move in it, or if it may come to Hashi's timers. */
export async function playOne(client: Client, game: Game, exits?: Exits): Promise<Page | null> {
  const { kind, opponent, settings } = game;
  const mayRace = settings.tiebreaker === 'hashi' || settings.tiebreaker === 'random';
  const updates = openUpdates(client.server, null);
  if (kind === 'hashi' || opponent === 'online' || (mayRace && opponent === 'computer'))
    updates.follow(game.id);
  return playGame(client, game, updates, exits).finally(() => updates.close());
}

/** Plays a game that is in no room, and then as many more of its kind as the player likes. */
export async function playOn(client: Client, first: Game): Promise<undefined> {
  const { t, server } = client;
  const answers = [
    numbered(client, 1, t('play.again')),
    numbered(client, 0, t('terminal.table.toMenu')),
  ];
  let page = await playOne(client, first);
  // Another game between devices takes another invitation.
  if (page && first.opponent === 'online') {
    await askNumber(client, { ...page, answers: answers.slice(1) }, 0);
    return;
  }
  while (page && (await askNumber(client, { ...page, answers }, 1))) {
    const notice = await attempt(client, async () => {
      page = await playOne(client, await server.api('POST /games', { body: sameAgain(first) }));
      return undefined;
    });
    page &&= { ...page, notice };
  }
}

export async function startGame(client: Client, mode: Mode, company: Company): Promise<undefined> {
  const terms = await termsFor(client, mode, company);
  const isAlone = company === 'solo' && (mode === 'hangman' || mode === 'hashi');
  const opponent = company === 'local' ? 'local' : isAlone ? 'none' : 'computer';
  const players =
    mode === 'ghost' && company === 'local' ? client.options.get().ghostPlayers : undefined;
  const body = { ...terms, opponent, players } as const;
  return playOn(client, await client.server.api('POST /games', { body }));
}
