import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../ui/button';
import { PushOffer } from '../push-offer';
import styles from './turn-note.module.css';
import { useWaitingGames } from './use-waiting-games';

/** Leads to the most urgent of the other games that wait for the reader, if there are any. */
export function NextGame({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const others = useWaitingGames()?.filter(({ id }) => id !== game.id) ?? [];
  const [next] = others;
  if (!next) return null;
  return (
    <ButtonLink look="filled" to={`/games/${next.id}`}>
      {t('slow.next', { count: others.length })}
    </ButtonLink>
  );
}

/** For a player of a slow game whose turn is done. */
export function TurnNote({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {' '}
      <div role="note" className={styles.note}>
        <p>{t('slow.leave')}</p>
        <NextGame game={game} />
      </div>
      <PushOffer />
    </>
  );
}
