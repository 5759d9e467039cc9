// What a maker is told: that somebody has played, and that somebody has sent one back.
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Notices } from '../notices/notices';
import type { StoredChallenge } from './challenge';
import type { Entrant } from './entrant';
import type { ChallengeKeeper } from './keeper';
import { isParty } from './pace';
import type { Tables } from './tables';

export interface Tellers {
  /** For an entrant who has finished the last word. */
  ofPlay(entrant: Entrant): Promise<void>;
  ofReply(challenge: StoredChallenge): Promise<void>;
  /** Puts a new name into the notices that this challenge has sent. Null withdraws those. */
  ofChange(challenge: StoredChallenge, playerId: string, becomes: Player | null): Promise<void>;
  withdraw(challenge: StoredChallenge): Promise<void>;
}

export function createTellers(keeper: ChallengeKeeper, tables: Tables, notices: Notices): Tellers {
  const answeredBy = async ({ replyTo }: StoredChallenge): Promise<string | undefined> =>
    replyTo === undefined ? undefined : (await keeper.load(replyTo))?.maker.id;

  async function amend(
    challenge: StoredChallenge,
    edit: (from: Player) => Player | null,
  ): Promise<void> {
    for (const readerId of [challenge.maker.id, await answeredBy(challenge)]) {
      if (readerId === undefined) continue;
      for (const notice of await notices.of(readerId)) {
        if (!('challengeCode' in notice) || notice.challengeCode !== challenge.code) continue;
        const from = edit(notice.from);
        if (!from) await notices.withdraw(readerId, notice.id);
        else if (from !== notice.from) await notices.send(readerId, { ...notice, from });
      }
    }
  }

  return {
    async ofPlay({ id, code, player, standing }) {
      const challenge = standing === 'player' && (await keeper.load(code));
      if (!challenge || isParty(challenge)) return;
      const { title, maker } = challenge;
      const playerCount = (await tables.roster(code)).rows.length;
      const about = { challengeCode: code, title, from: player, playerCount };
      const notice = { type: 'challenge-played', id: `played-${code}`, ...about } as const;
      await notices.send(maker.id, notice, id);
    },
    async ofReply(challenge) {
      const { code, maker: from } = challenge;
      const readerId = await answeredBy(challenge);
      if (readerId === undefined || readerId === from.id) return;
      await notices.send(readerId, {
        type: 'challenge-received',
        id: `received-${code}`,
        challengeCode: code,
        from,
      });
    },
    ofChange: (challenge, playerId, becomes) =>
      amend(challenge, (from) => (from.id === playerId ? becomes : from)),
    withdraw: (challenge) => amend(challenge, () => null),
  };
}
