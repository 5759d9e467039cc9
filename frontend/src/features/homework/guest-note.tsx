import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../platform/api/use-connection';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';
import { signUpPath } from '../../play/players/paths';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import styles from './results.module.css';

/** The code of the one homework that has the note, or false once that has been put away. */
const noted = storedValue<string | false>('localStorage', 'homework-guest-note');

/** Tells a guest, with their first homework, what an account would do for them. */
export function GuestNote({ code }: { code: string }): ReactNode {
  const { t } = useTranslation();
  const isGuest = usePlayer()?.guest;
  const isShown = (useStored(noted) ?? code) === code && isGuest;
  useEffect(() => {
    if (isShown) noted.set(code);
  }, [isShown, code]);
  if (!isShown) return null;

  return (
    <div className={styles.note}>
      <p>{t('homework.guest.text')}</p>
      <ButtonRow>
        <ButtonLink to={signUpPath(`/c/${code}/results`)}>{t('account.signUp')}</ButtonLink>
        <Button
          look="quiet"
          onClick={({ currentTarget }) => {
            currentTarget.closest('main')?.focus({ preventScroll: true });
            noted.set(false);
          }}
        >
          {t('homework.guest.dismiss')}
        </Button>
      </ButtonRow>
    </div>
  );
}
