import type { TournamentOutline } from '@reverse-hangman/shared/contracts/tournament';
import type { PublicGame } from '@reverse-hangman/shared/contracts/watch';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { nameOf } from '../../play/players/names';
import { CardLink } from '../../ui/cards';
import styles from './watch.module.css';

function Live(): ReactNode {
  const { t } = useTranslation();
  return <em className={styles.live}>{t('watch.live')}</em>;
}

export function TournamentCard({ tournament }: { tournament: TournamentOutline }): ReactNode {
  const { t } = useTranslation();
  const { code, title, status, startsAt, endsAt, playerCount } = tournament;
  const kind = t(`kinds.${tournament.kind}`);
  const when = new Date(status === 'waiting' ? startsAt : endsAt);
  return (
    <CardLink to={`/t/${code}`} headline={title ?? t('tournament.untitled', { kind })}>
      <small>
        {kind} · {t('tournament.players', { count: playerCount })}
      </small>
      <small>
        {status === 'playing' && <Live />} {t(`watch.status.${status}`, { when })}
      </small>
    </CardLink>
  );
}

export function GameCard({ game }: { game: PublicGame }): ReactNode {
  const { t } = useTranslation();
  const { id, kind, seats, days, ranked } = game;
  const sides = seats.map(({ players, computer }) =>
    computer ? t('seats.computer') : players.map((one) => isolate(nameOf(t, one))).join(', '),
  );
  const facts = [
    t(`kinds.${kind}`),
    days && t('watch.days', { count: days }),
    ranked && t('watch.rated'),
  ];
  return (
    <CardLink to={`/games/${id}`} headline={sides.join(' – ')}>
      <small>
        {!days && <Live />} {facts.filter(Boolean).join(' · ')}
      </small>
    </CardLink>
  );
}
