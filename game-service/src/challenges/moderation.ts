import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Thing } from '@reverse-hangman/shared/contracts/moderation';
import { ownedBy, tellOfClosing, type Moderated } from '../moderation/moderated';
import type { Notices } from '../notices/notices';
import type { StoredChallenge } from './challenge';
import type { ChallengeCore } from './challenges';
import { dealingOf } from './dealer';
import { numberInPlay } from './entrant';
import { createTellers } from './notices';
import { isOpen } from './pace';
import { takenDown } from './rulings';

interface ModerationParts {
  challenges: ChallengeCore;
  closeRoom: (code: string) => Promise<void>;
  notices: Notices;
  now: () => number;
}

/** As a guesser sees them, and of a party only as far as it has come. */
const cluesOf = ({ kind, words, party }: StoredChallenge): string[] =>
  words.slice(0, party?.number).flatMap(({ deal }) => dealingOf(kind).wordOf(deal).shownClue ?? []);

export function moderateChallenges(parts: ModerationParts): Moderated {
  const { challenges, closeRoom, notices, now } = parts;
  const { keeper, tables } = challenges;
  const tell = createTellers(keeper, tables, notices);

  async function close(code: string): Promise<void> {
    const challenge = await keeper.load(code);
    if (!challenge || challenge.takenDown) return;
    if (challenge.party && challenge.status === 'open') await closeRoom(challenge.party.roomCode);
    else if (isOpen(challenge, now())) {
      const playing = (await tables.read(code)).rows.filter((row) => numberInPlay(row) !== null);
      const ids = [challenge.maker, ...playing.map(({ player }) => player)].map(({ id }) => id);
      await tellOfClosing(notices, ids, 'challenge', code);
    }
    await tell.withdraw(challenge);
    await keeper.change(code, (latest) => takenDown(latest, now()));
  }

  return {
    close,
    async find(typed): Promise<Thing | null> {
      const challenge = await keeper.load(normaliseCode(typed));
      if (!challenge) return null;
      const { code, kind, title, maker } = challenge;
      return {
        type: 'challenge',
        id: code,
        kind,
        title,
        ...ownedBy(maker),
        open: isOpen(challenge, now()),
        closable: !challenge.takenDown,
        clues: cluesOf(challenge),
        players: [],
        count: (await tables.roster(code)).rows.length,
      };
    },
    async onBan(playerId) {
      for (const code of await challenges.codesMadeBy(playerId)) await close(code);
    },
  };
}
