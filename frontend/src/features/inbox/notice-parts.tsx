import type { Api } from '@reverse-hangman/shared/client/api';
import { codeOf, isPassing, newKey, retryDelay } from '@reverse-hangman/shared/client/retry';
import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import { pageOf, sentenceOf, type Translate } from '@reverse-hangman/shared/notice-wording';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { useProblemText } from '../../platform/i18n/format';
import { useNotices } from '../../platform/live/use-notices';
import { Button } from '../../ui/button';
import styles from './inbox.module.css';

/** It is safe to repeat, and may give the path to go on to. */
type Reply = (api: Api, key: string) => Promise<string | undefined>;

const stay = (): undefined => undefined;

/** For a notice that asks something. */
function repliesTo(notice: Notice): { yes: Reply; no?: Reply } | undefined {
  if (notice.type === 'invited') {
    const id = notice.invitationId;
    return {
      yes: async (api, key) =>
        `/games/${(await api('POST /invitations/:id/accept', { id, key })).id}`,
      no: (api) => api('DELETE /invitations/:id', { id }).then(stay),
    };
  }
  if (notice.type === 'friend-request') {
    const { id } = notice.from;
    return {
      yes: (api) => api('PUT /friends/:id', { id }).then(stay),
      no: (api) => api('DELETE /friends/:id', { id }).then(stay),
    };
  }
  if (notice.type !== 'rematch') return undefined;
  const request = { code: notice.roomCode, body: { after: notice.gameId } };
  // The room's page leads on to the game, or else shows why there is none.
  const onward = (): string => pageOf(notice);
  return { yes: (api) => api('POST /rooms/:code/rematch', request).then(onward, onward) };
}

const labels = {
  rating: 'see',
  rematch: 'play',
  'challenge-played': 'seeHow',
  'challenge-received': 'playIt',
  'your-turn': 'play',
  'time-low': 'play',
  'game-over': 'see',
  invited: 'accept',
  'invitation-accepted': 'play',
  'invitation-declined': 'see',
  'friend-request': 'accept',
  'friend-accepted': 'see',
  'tournament-begins': 'play',
  paired: 'play',
  closed: 'see',
} as const satisfies Record<Notice['type'], string>;

/** False for a type that only a newer website knows. */
export const isKnownType = ({ type }: Notice): boolean => type in labels;

export function Sentence({ notice }: { notice: Notice }): ReactNode {
  const { t } = useTranslation();
  return sentenceOf(notice, t as Translate);
}

const repeats = 3;

interface ActionsProps {
  notice: Notice;
  /** The id of its sentence, which tells its buttons from those of the others. */
  describedBy: string;
  /** Leaves out the way to say no. */
  brief?: boolean;
}

/** What can be done about a notice: answer it on the spot, or go to its page. */
export function Actions({ notice, describedBy, brief }: ActionsProps): ReactNode {
  const { t } = useTranslation();
  const problemText = useProblemText();
  const { call } = useConnection();
  const { markRead } = useNotices();
  const navigate = useNavigate();
  const queries = useQueryClient();
  const [key] = useState(newKey);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (reply: Reply) => call((api) => reply(api, key)),
    retry: (failures, failure) => failures < repeats && isPassing(codeOf(failure)),
    retryDelay: (failures) => retryDelay(failures),
    // Here, and not with `mutate`: the notice may be withdrawn before the answer comes.
    onSuccess: (path) => void (path ? navigate(path) : queries.invalidateQueries()),
  });
  const { yes, no } = repliesTo(notice) ?? {};

  function act(): void {
    if (yes) {
      mutate(yes);
      return;
    }
    markRead([notice]);
    void navigate(pageOf(notice));
  }

  function faultOf(failure: Error): string {
    const code = codeOf(failure);
    if (code === 'already-playing') return t('inbox.busy');
    const isGone = code === 'wrong-phase' || code === 'not-found' || code === 'forbidden';
    return isGone ? t('inbox.gone') : problemText(code);
  }

  const label = labels[notice.type];
  const look = label === 'see' && !brief ? 'outlined' : 'filled';
  return (
    <>
      <Button look={look} busy={isPending} aria-describedby={describedBy} onClick={act}>
        {t(`notices.do.${label}`)}
      </Button>
      {no && !brief && (
        <Button busy={isPending} aria-describedby={describedBy} onClick={() => mutate(no)}>
          {t('notices.do.decline')}
        </Button>
      )}
      {error && (
        <strong role="alert" className={styles.fault}>
          {faultOf(error)}
        </strong>
      )}
    </>
  );
}
