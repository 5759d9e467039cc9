import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import type { BoardOutline, GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../platform/api/use-connection';
import { isolate } from '../platform/i18n/format';
import { CardLink } from '../ui/cards';
import { shapeName } from './board-shape';
import { cardTitle, openCardTitle } from './card-title';
import { isOnDevice } from './device/kept';
import { dictionaryIn } from './dictionaries/names';
import { DictionaryName } from './dictionaries/use-dictionary';
import { nameOf } from './players/names';
import { seatsHeldBy } from './seats';
import { TimeLeft } from './slow/time-left';

interface CardProps<Shown> {
  game: Shown;
  /** From whose side it is described. */
  playerId: string;
}

/** More rivals than this are counted, not named. */
const mostNamed = 3;

function boardIn(game: Game | GameSummary): BoardOutline | undefined {
  if (!('view' in game)) return game.board;
  return game.kind === 'hashi' ? (game as GameOf<'hashi'>).view : undefined;
}

function Particulars({ game, playerId }: CardProps<Game | GameSummary>): ReactNode {
  const { t } = useTranslation();
  const dictionary = dictionaryIn(game.settings);
  const board = boardIn(game);
  // A slow game ends weeks after it began.
  const when = game.days && 'finishedAt' in game ? game.finishedAt : game.startedAt;
  const held = seatsHeldBy(game.seats, playerId);
  const rivals = game.seats.filter((_, seat) => !held.includes(seat));
  const level = rivals.length === 1 && rivals[0]?.computer;
  const computer = game.settings.guesser === 'computer' ? 'villain' : 'computer';
  const names = rivals.flatMap((team) =>
    team.computer
      ? t('lobby.computer', { level: t(`levels.${team.computer}`) })
      : team.players.map((player) => isolate(nameOf(t, player))),
  );
  const against =
    rivals.length > mostNamed
      ? t('myGames.against.many', { count: rivals.length })
      : t(`myGames.against.${level ? computer : game.opponent}`, {
          level: level && t(`levels.${level}`),
          names,
          context: game.ranked ? 'ranked' : undefined,
        });

  return (
    <>
      <small>
        {game.daily
          ? t('myGames.daily', { when: new Date(game.daily), context: board && 'hashi' })
          : game.challenge
            ? t('myGames.board', { kind: t(`kinds.${game.kind}`) })
            : t('myGames.line', { kind: t(`kinds.${game.kind}`), against })}
      </small>
      {board && <small>{shapeName(t, board)}</small>}
      <small>
        {t('myGames.when', { when: new Date(when) })}
        {game.days && 'finishedAt' in game ? ` · ${t('invite.perTurn', { count: game.days })}` : ''}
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
  const { id, days, deadline } = props.game;
  return (
    <CardLink to={`/games/${id}`} {...openCardTitle(t, props.game)}>
      <Particulars {...props} />
      {isOnDevice({ id }) && <small>{t('device.short')}</small>}
      {days !== null && deadline && (
        <small>
          <TimeLeft until={deadline} />
        </small>
      )}
    </CardLink>
  );
}

/** Leads to the replay. */
export function FinishedGameCard(props: CardProps<GameSummary>): ReactNode {
  const { t } = useTranslation();
  const { game, playerId } = props;
  return (
    <CardLink to={`/games/${game.id}/replay`} {...cardTitle(t, game, playerId, usePlayer()?.id)}>
      <Particulars {...props} />
    </CardLink>
  );
}
