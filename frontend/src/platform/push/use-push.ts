import { ProblemError } from '@reverse-hangman/shared/problems';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useConnection, usePlayer } from '../api/use-connection';
import { useProblemText } from '../i18n/format';
import { useStored } from '../storage/use-stored';
import { pushChoice } from './choice';
import { canPush, turnPushOff, turnPushOn } from './subscription';

interface Push {
  state: 'unsupported' | 'denied' | 'off' | 'on';
  turn: (on: boolean) => void;
  /** What has been asked for, while that is under way. */
  turning: boolean | undefined;
  /** Whether `turn` has been called here. */
  isTouched: boolean;
  /** Why it could not be turned on. */
  fault: string | undefined;
}

function stateOf(isChosen: boolean): Push['state'] {
  if (!canPush()) return 'unsupported';
  if (Notification.permission === 'denied') return 'denied';
  return isChosen ? 'on' : 'off';
}

export function usePush(): Push {
  const { t, i18n } = useTranslation();
  const problemText = useProblemText();
  const connection = useConnection();
  const playerId = usePlayer()?.id;
  const choice = useStored(pushChoice);
  const { mutate, variables, isPending, isIdle, error } = useMutation({
    scope: { id: 'push' },
    mutationFn: (on: boolean) =>
      on ? turnPushOn(connection, i18n.language) : turnPushOff(connection),
  });

  function faultOf(failure: Error): string {
    if (!(failure instanceof ProblemError)) return t('push.failed');
    return failure.code === 'forbidden' ? t('push.refused') : problemText(failure.code);
  }

  return {
    state: stateOf(choice !== undefined && choice.playerId === playerId),
    turn: mutate,
    turning: isPending ? variables : undefined,
    isTouched: !isIdle,
    fault: error ? faultOf(error) : undefined,
  };
}
