import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './bot-mark.module.css';

/** Goes right after a name, and brings its own space. For a person it is nothing. */
export function BotMark({ player }: { player: Pick<Player, 'bot'> }): ReactNode {
  const { t } = useTranslation();
  if (!player.bot) return null;
  return (
    <>
      {' '}
      <span className={styles.mark} title={t('bots.explained')}>
        {t('bots.mark')}
      </span>
    </>
  );
}
