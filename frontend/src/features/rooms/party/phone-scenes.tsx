import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { TFunction } from 'i18next';
import { createElement, useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../../platform/i18n/format';
import { contextOf } from '../../../play/challenges/board';
import { useGameScreen } from '../../../play/manifest';
import { useLiveGame } from '../../../play/online/use-live-game';
import { Face } from '../../../play/players/face';
import { markerOfPlayer } from '../../../play/players/marker';
import { nameOf } from '../../../play/players/names';
import type { Row } from '../../../play/standings/rows';
import { Table } from '../../../play/standings/table';
import { useGame } from '../../../play/use-game';
import { Loaded } from '../../../ui/notices';
import type { Member } from '../room';
import { Meaning } from './meaning';
import type { Party } from './party';
import styles from './phone.module.css';
import { useBoardId } from './use-board';
import { GiveWord } from './wordmaster';

export interface SceneProps {
  room: Room;
  party: Party;
  you: Member;
}

interface SceneFrameProps {
  title: string;
  tone?: 'good' | 'bad';
  children?: ReactNode;
}

/** What comes up unasked takes a focus that has nowhere to be, so that a screen reader tells it. */
export function Scene({ title, tone, children }: SceneFrameProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement?.contains(heading.current))
      heading.current?.focus({ preventScroll: true });
  }, [title]);

  return (
    <div className={styles.scene}>
      <h1 ref={heading} tabIndex={-1} data-tone={tone}>
        {title}
      </h1>
      {children}
    </div>
  );
}

function Likeness({ player }: Pick<Row, 'player'>): ReactNode {
  return (
    <div className={styles.portrait} data-seat={markerOfPlayer(player)}>
      <Face playerId={player.id} />
    </div>
  );
}

type WaitingProps = Pick<SceneProps, 'party' | 'you'> & SceneFrameProps & { text: string };

function Waiting({ party, you, text, ...frame }: WaitingProps): ReactNode {
  const { t } = useTranslation();
  const { finished, playing } = party.party;
  return (
    <Scene {...frame}>
      <Likeness player={you} />
      <p>{text}</p>
      <label className={styles.finished}>
        {t('party.finished', { finished, playing })}
        <progress value={finished} max={Math.max(playing, 1)} />
      </label>
    </Scene>
  );
}

export function Choosing({ party, you }: SceneProps): ReactNode {
  const { t } = useTranslation();
  const { wordmaster } = party.party;
  if (wordmaster?.id === you.id) {
    return (
      <Scene title={t('party.give.title')}>
        <p>{t('party.give.text')}</p>
        <div className={styles.form}>
          <GiveWord party={party} />
        </div>
      </Scene>
    );
  }
  if (!wordmaster) return <Scene title={t('party.drawing')} />;
  return (
    <Scene title={t('party.choosing', { name: isolate(nameOf(t, wordmaster)) })}>
      <Likeness player={wordmaster} />
      <p>{t('choosing.waiting')}</p>
    </Scene>
  );
}

const isWon = ({ result, yourSeats }: Game): boolean =>
  Boolean(result?.winners.some((seat) => yourSeats.includes(seat)));

function InPlay({ game }: { game: Game }): ReactNode {
  const screen = useGameScreen<GameKind>(game.kind);
  // A board that is watched sends its moves by socket, which spares a class's shared address.
  useLiveGame(game);
  // The server guarantees that a game's settings and view are those of its kind.
  return screen && createElement(screen, { loaded: game as GameOf<GameKind> });
}

/** A finished board is put away: it is sealed, and has nothing more to show. */
function Board({ id, party, you }: Omit<SceneProps, 'room'> & { id: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Loaded query={useGame(id)}>
      {(game) =>
        game.status === 'playing' ? (
          <InPlay game={game} />
        ) : (
          <Waiting
            party={party}
            you={you}
            title={t(isWon(game) ? 'party.done.won' : 'party.done.lost')}
            tone={isWon(game) ? 'good' : 'bad'}
            text={t('party.done.text', contextOf(party.kind))}
          />
        )
      }
    </Loaded>
  );
}

function OwnBoard({ party, you }: SceneProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Loaded query={useBoardId(party)}>
      {(id) =>
        id === null ? (
          <Waiting
            party={party}
            you={you}
            title={t('party.late.title')}
            text={
              party.party.number < party.wordCount
                ? t('party.late.text', contextOf(party.kind))
                : t('party.late.last')
            }
          />
        ) : (
          <Board id={id} party={party} you={you} />
        )
      }
    </Loaded>
  );
}

export function Guessing(props: SceneProps): ReactNode {
  const { t } = useTranslation();
  const { room, party, you } = props;
  const role = party.party.wordmaster?.id === you.id ? 'wordmaster' : (you.seat ?? 'watching');
  if (typeof role === 'number') return <OwnBoard {...props} />;
  const key = role === 'watching' && room.hostId === you.id ? 'presenting' : role;
  return (
    <Waiting
      party={party}
      you={you}
      title={t(`party.${key}.title`)}
      text={t(`party.${key}.text`)}
    />
  );
}

const rowsShown = 4;

/** The best few, and the player's own row wherever that is. */
function rowsFor({ party, you: { points } }: Party, player: Member): Row[] {
  const best = party.leaders.slice(0, rowsShown);
  if (party.place === null || best.some((row) => row.player.id === player.id)) return best;
  return [...best.slice(0, -1), { player, place: party.place, points }];
}

export const placeText = (t: TFunction, { party, you, playerCount }: Party): string =>
  party.place === null
    ? ''
    : t('party.standing', { place: party.place, of: playerCount, count: you.points });

export function Revealed({ party, you }: SceneProps): ReactNode {
  const { t } = useTranslation();
  const played = party.you.words[party.party.number - 1];
  const points = played?.outcome ? played.points : undefined;
  const title =
    points === undefined
      ? t('party.revealed', contextOf(party.kind))
      : t('party.gained', { count: points });

  return (
    <Scene title={title} tone={points === undefined ? undefined : points > 0 ? 'good' : 'bad'}>
      <Meaning party={party} />
      <p>{placeText(t, party)}</p>
      <div className={styles.table}>
        <Table rows={rowsFor(party, you)} you={you.id} />
      </div>
    </Scene>
  );
}
