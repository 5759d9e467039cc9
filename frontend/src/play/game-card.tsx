import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CardLink } from '../ui/card-link';
import { membersOf, seatsHeldBy } from './seats';

interface GameCardProps {
  game: Pick<Game, 'id' | 'kind' | 'opponent' | 'ranked' | 'seats' | 'startedAt'>;
  /** From whose side it is described. */
  playerId: string;
  headline: string;
  score?: number[] | null;
}

export function GameCard({ game, playerId, headline, score }: GameCardProps): ReactNode {
  const { t } = useTranslation();
  const level = game.seats.find((team) => team.computer)?.computer;
  const held = seatsHeldBy(game.seats, playerId);
  const rivals = game.seats.filter((_, seat) => !held.includes(seat));
  const against = t(`myGames.against.${level ? 'computer' : game.opponent}`, {
    level: level && t(`levels.${level}`),
    names: rivals.flatMap(membersOf),
    context: game.ranked ? 'ranked' : undefined,
  });

  return (
    <CardLink to={`/games/${game.id}`} headline={headline} figure={score?.join(' – ')}>
      <small>{t('myGames.line', { kind: t(`kinds.${game.kind}`), against })}</small>
      <small>{t('myGames.when', { when: new Date(game.startedAt) })}</small>
    </CardLink>
  );
}
