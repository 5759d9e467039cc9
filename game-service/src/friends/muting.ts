// Keeps what a blocked player does out of the other's inbox.
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { NewNotice, Notices } from '../notices/notices';

/** Those of a game that the two are still playing go on arriving: a missed one would lose it. */
function senderOf(notice: NewNotice): Player | null {
  switch (notice.type) {
    case 'rematch':
    case 'challenge-played':
    case 'challenge-received':
    case 'invitation-declined':
      return notice.from;
    default:
      return null;
  }
}

export function muting(
  notices: Notices,
  isBlocked: (oneId: string, otherId: string) => Promise<boolean>,
): Notices {
  return {
    ...notices,
    async send(readerId, notice, occasion) {
      const sender = senderOf(notice);
      if (sender && (await isBlocked(readerId, sender.id))) return;
      await notices.send(readerId, notice, occasion);
    },
  };
}

/** Withdraws those that came before the block. */
export async function withdrawMuted(
  notices: Notices,
  readerId: string,
  senderId: string,
): Promise<void> {
  for (const notice of await notices.of(readerId))
    if (senderOf(notice)?.id === senderId) await notices.withdraw(readerId, notice.id);
}
