// What a caller sees of a challenge.
import { publicLink } from '@reverse-hangman/shared/codes';
import type {
  Challenge,
  ChallengeOutline,
  ChallengeWord,
} from '@reverse-hangman/shared/contracts/challenge';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { limits } from '@reverse-hangman/shared/limits';
import type { DealtWord } from '../games/game';
import { remember } from '../games/remember';
import type { StoredChallenge } from './challenge';
import { dealingOf } from './dealer';
import { boardIdOf, playedWordsOf, totalsOf, type Entrant } from './entrant';
import { isOpen, isParty, knownNumbers, paceOf, shownCount } from './pace';
import { obstacleTo } from './play';
import type { Tables } from './tables';

/** How a challenge stands, for whoever looks. */
export interface Scene {
  challenge: StoredChallenge;
  playerCount: number;
  tableVersion: number;
  /** Those of a party's table. No other challenge needs them to be shown. */
  rows: readonly Entrant[];
}

export interface Presenter {
  sceneOf(challenge: StoredChallenge): Promise<Scene>;
  show(scene: Scene, caller: Player | null, entrant: Entrant | null): Challenge;
  /** Both in one. */
  present(challenge: StoredChallenge, caller: Player | null): Promise<Challenge>;
  outline(challenge: StoredChallenge, entrant: Entrant): Promise<ChallengeOutline>;
}

const wordsOf = remember(({ kind, words }: StoredChallenge): ChallengeWord[] =>
  words.map(({ deal, meaning, computer = null }, index) => {
    const { blanks, shownClue, ...word } = dealingOf(kind).wordOf(deal);
    return { number: index + 1, ...word, ...meaning, computer };
  }),
);

function onlyWordOf(challenge: StoredChallenge): DealtWord | null {
  const [word] = challenge.words;
  if (!word || challenge.wordCount > 1 || challenge.language === null || isParty(challenge))
    return null;
  return dealingOf(challenge.kind).wordOf(word.deal);
}

function roleOf(
  { maker }: StoredChallenge,
  caller: Player | null,
  entrant: Entrant | null,
): Challenge['you']['role'] {
  if (maker.id === caller?.id) return 'maker';
  if (!entrant) return 'visitor';
  return entrant.standing === 'removed' ? 'removed' : 'player';
}

export function createPresenter(
  tables: Tables,
  publicUrl: string | undefined,
  now: () => number,
): Presenter {
  function commonOf(
    challenge: StoredChallenge,
    playerCount: number,
  ): Omit<ChallengeOutline, 'role' | 'isParty' | 'clue' | 'played'> {
    const { code, version, kind, title, maker, language, fromList, wordCount } = challenge;
    return {
      code,
      version,
      link: publicLink(publicUrl, 'challenge', code),
      kind,
      title,
      maker,
      language,
      fromList,
      wordCount,
      status: isOpen(challenge, now()) ? 'open' : 'closed',
      createdAt: new Date(challenge.createdAt).toISOString(),
      closesAt: new Date(challenge.closesAt).toISOString(),
      entry: challenge.entry,
      tableHidden: challenge.tableHidden,
      playerCount,
      blanks: onlyWordOf(challenge)?.blanks ?? null,
    };
  }

  const sceneOf: Presenter['sceneOf'] = async (challenge) => {
    const { code } = challenge;
    const { version, rows } = await tables.roster(code);
    const table = isParty(challenge) ? await tables.read(code) : { rows: [] };
    return { challenge, playerCount: rows.length, tableVersion: version, rows: table.rows };
  };

  const show: Presenter['show'] = (scene, caller, entrant) => {
    const { challenge, playerCount } = scene;
    const shown = shownCount(challenge);
    const role = roleOf(challenge, caller, entrant);
    const hasRoom = role !== 'visitor' || playerCount < limits.challengePlayers;
    const known = new Set(knownNumbers(challenge, caller?.id, entrant));
    return {
      ...commonOf(challenge, playerCount),
      settings: challenge.settings,
      tableVersion: `${shown}.${scene.tableVersion + 1}`,
      words: wordsOf(challenge).filter(({ number }) => known.has(number)),
      leftOut: role === 'maker' ? challenge.leftOut : [],
      you: {
        role,
        canPlay: hasRoom && obstacleTo(challenge, caller, entrant, now()) === null,
        gameId: entrant && entrant.begun > 0 ? boardIdOf(entrant, entrant.begun) : null,
        points: entrant ? totalsOf(entrant, shown).points : 0,
        words: playedWordsOf(entrant, challenge.wordCount, shown),
      },
      party: paceOf(challenge, scene.rows, entrant),
    };
  };

  return {
    sceneOf,
    show,
    present: async (challenge, caller) =>
      show(await sceneOf(challenge), caller, await tables.entrantOf(challenge.code, caller)),
    outline: async (challenge, entrant) => ({
      ...commonOf(challenge, (await tables.roster(challenge.code)).rows.length),
      role: challenge.maker.id === entrant.player.id ? 'maker' : 'player',
      isParty: isParty(challenge),
      clue:
        challenge.maker.id === entrant.player.id
          ? (onlyWordOf(challenge)?.shownClue ?? null)
          : null,
      played: totalsOf(entrant, shownCount(challenge)).played,
    }),
  };
}
