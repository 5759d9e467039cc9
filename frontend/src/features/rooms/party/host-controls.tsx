import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { contextOf } from '../../../play/challenges/board';
import { useSecondClickGuard, useTapGuard } from '../../../play/tap-guard';
import { useTermsObstacle } from '../../../play/terms-fields';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { Failure, Problem } from '../../../ui/notices';
import { startRoom } from '../room';
import { useRoomAction } from '../use-room';
import styles from './parts.module.css';
import { momentOf, type Party } from './party';
import { usePartyAction } from './use-party';

/** The host's one button. It keeps its place and the focus, and takes no tap meant for its last meaning. */
export function Onward({ party }: { party: Party }): ReactNode {
  const { t } = useTranslation();
  const moment = momentOf(party);
  const { mutate, isPending, error } = usePartyAction();
  const tapGuard = useTapGuard(moment);
  const secondClickGuard = useSecondClickGuard();
  const { phase, number } = party.party;
  const call = {
    code: party.code,
    body: { after: number, ...(phase === 'choosing' && { phase }) },
  };
  const problem = error && codeOf(error);

  function label(): string {
    if (phase === 'choosing') return t('party.host.skip');
    if (phase === 'guessing') return t('party.host.reveal', contextOf(party.kind));
    return number < party.wordCount
      ? t('party.host.next', contextOf(party.kind))
      : t('party.host.end');
  }

  return (
    <div className={styles.onward} onClickCapture={secondClickGuard}>
      <div {...tapGuard}>
        <Button
          look={phase === 'revealed' ? 'filled' : 'outlined'}
          busy={isPending}
          onClick={() =>
            mutate((api) =>
              phase === 'guessing'
                ? api('POST /challenges/:code/reveal', call)
                : api('POST /challenges/:code/next', call),
            )
          }
        >
          {label()}
        </Button>
      </div>
      {/* The party had got there by itself. */}
      {problem && problem !== 'wrong-phase' && <Problem code={problem} />}
    </div>
  );
}

/** For when the bell rings. It asks first. */
export function EndEarly({ party }: { party: Party }): ReactNode {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const { mutate, isPending, error } = usePartyAction();

  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('party.end.button')}
      </Button>
      <Confirm
        title={t('party.end.title')}
        text={t('party.end.text')}
        action={t('party.end.confirm')}
        cancel={t('resign.cancel')}
        open={asking}
        busy={isPending}
        error={error}
        onConfirm={() => mutate((api) => api('POST /challenges/:code/end', { code: party.code }))}
        onClose={() => setAsking(false)}
      />
    </>
  );
}

/** Why the room's words will not do. The server draws them, unless the players give them. */
export const useWordsObstacle = (
  room: Pick<Room, 'kind' | 'settings' | 'party'>,
): ReturnType<typeof useTermsObstacle> =>
  useTermsObstacle(room, room.party?.source === 'dictionary');

/** The host begins a party, or after a podium the next. */
export function Begin({ room, again = false }: { room: Room; again?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { mutate, isPending, error } = useRoomAction();
  const obstacle = useWordsObstacle(room);

  return (
    // It comes up where the button to the podium was.
    <div className={styles.onward} {...useTapGuard(again ? 'podium' : undefined)}>
      <Button
        look="filled"
        disabled={!room.ready || Boolean(obstacle)}
        busy={isPending}
        onClick={() => mutate(startRoom(room))}
      >
        {t(again ? 'party.host.again' : 'lobby.begin')}
      </Button>
      {!obstacle && <Failure error={error} />}
    </div>
  );
}
