import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Tournament } from '@reverse-hangman/shared/contracts/tournament';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { JoinForm } from '../../play/players/join-form';
import { WaysIn } from '../../play/players/ways-in';
import { Alert, Failure } from '../../ui/notices';
import styles from './page.module.css';
import { usePlaying } from './use-tournament';

const refusals = ['forbidden', 'wrong-phase', 'room-full'] as const;

/** Why joining, pausing or going on has failed, if it has. */
export function Refusal({ error }: { error: Error | null }): ReactNode {
  const { t } = useTranslation();
  const refusal = error && refusals.find((code) => code === codeOf(error));
  return refusal ? <Alert text={t(`tournament.refused.${refusal}`)} /> : <Failure error={error} />;
}

/** A guest gives a name. Where there is no way in, it says why. */
export function Joining({ tournament }: { tournament: Tournament }): ReactNode {
  const { t } = useTranslation();
  const isGuest = !isAccount(usePlayer());
  const { mutate, isPending, error } = usePlaying(tournament.code);

  if (tournament.playerCount >= limits.tournamentPlayers)
    return <p className={styles.news}>{t('tournament.refused.room-full')}</p>;
  if (isGuest && tournament.visibility === 'public') {
    return (
      <>
        <p className={styles.news}>{t('tournament.accountsOnly')}</p>
        <WaysIn next={`/t/${tournament.code}`} />
      </>
    );
  }
  return (
    <JoinForm
      asksName={isGuest}
      hint={t('name.hint')}
      action={t('tournament.join')}
      joining={isPending}
      onJoin={() => mutate(true)}
    >
      {(failure) => <Refusal error={failure ?? error} />}
    </JoinForm>
  );
}
