import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dictionaryIn } from '../../play/dictionaries/names';
import { DictionaryName } from '../../play/dictionaries/use-dictionary';
import { paceText } from '../../play/slow/invitations';
import styles from './invitations.module.css';

/** What is to be played. */
export function Terms({ invitation }: { invitation: Invitation }): ReactNode {
  const { t } = useTranslation();
  const { kind, days, rated, settings } = invitation;
  const dictionary = dictionaryIn(settings);
  return (
    <p className={styles.terms}>
      <strong>{t(`kinds.${kind}`)}</strong> {paceText(t, days)} ·{' '}
      {t(rated ? 'invite.rated' : 'invite.unrated')}
      {dictionary && (
        <>
          {' '}
          · <DictionaryName id={dictionary} />
        </>
      )}
    </p>
  );
}
