import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../api/use-connection';
import { DictionaryName } from '../dictionaries/dictionary-name';
import { CardLink } from '../ui/card-link';
import { membersOf, resultText, seatsHeldBy } from './seats';
import { dictionaryIn } from './settings';

interface CardProps<Shown> {
  game: Shown;
  /** From whose side it is described. */
  playerId: string;
}

function Particulars({ game, playerId }: CardProps<Game | GameSummary>): ReactNode {
  const { t } = useTranslation();
  const dictionary = dictionaryIn(game.settings);
  const held = seatsHeldBy(game.seats, playerId);
  const rivals = game.seats.filter((_, seat) => !held.includes(seat));
  const level = rivals.length === 1 && rivals[0]?.computer;
  const computer = game.settings.guesser === 'computer' ? 'villain' : 'computer';
  const names = rivals.flatMap((team) =>
    team.computer ? t('lobby.computer', { level: t(`levels.${team.computer}`) }) : membersOf(team),
  );
  const against = t(`myGames.against.${level ? computer : game.opponent}`, {
    level: level && t(`levels.${level}`),
    names,
    context: game.ranked ? 'ranked' : undefined,
  });

  return (
    <>
      <small>
        {game.daily
          ? t('myGames.daily', { when: new Date(game.daily) })
          : t('myGames.line', { kind: t(`kinds.${game.kind}`), against })}
      </small>
      <small>
        {t('myGames.when', { when: new Date(game.startedAt) })}
        {dictionary && dictionary !== 'en' && (
          <>
            {' '}
            · <DictionaryName id={dictionary} />
          </>
        )}
      </small>
    </>
  );
}

export function OpenGameCard(props: CardProps<Game>): ReactNode {
  const { t } = useTranslation();
  return (
    <CardLink to={`/games/${props.game.id}`} headline={t('myGames.resume')}>
      <Particulars {...props} />
    </CardLink>
  );
}

/** Leads to the replay. A daily challenge has no winner to name, only its points. */
export function FinishedGameCard(props: CardProps<GameSummary>): ReactNode {
  const { t } = useTranslation();
  const { id, daily, seats, score, result } = props.game;
  const seating = { ...props.game, yourSeats: seatsHeldBy(seats, usePlayer()?.id) };
  const title = daily
    ? { headline: t('match.points', { count: Math.max(0, ...(score ?? [])) }) }
    : { headline: resultText(t, seating, result), figure: score?.join(' – ') };

  return (
    <CardLink to={`/games/${id}/replay`} {...title}>
      <Particulars {...props} />
    </CardLink>
  );
}
