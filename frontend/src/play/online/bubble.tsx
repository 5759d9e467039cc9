import type { Game } from '@reverse-hangman/shared/contracts/game';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seatsHeldBy } from '../seats';
import { markerOf } from '../players/marker';
import type { Remark } from './use-live-game';

const shownMs = 5000;

interface BubbleProps {
  game: Game;
  remark: Remark;
  muted: boolean;
}

/** One that arrives while reactions are muted is never shown. */
export function Bubble({ game, remark, muted }: BubbleProps): ReactNode {
  const { t } = useTranslation();
  const [gone, setGone] = useState(muted);
  useEffect(() => {
    const timer = setTimeout(() => setGone(true), shownMs);
    return () => clearTimeout(timer);
  }, []);
  if (gone || muted) return null;

  const speaker = game.seats
    .flatMap((team) => team.players)
    .find(({ id }) => id === remark.playerId);
  return (
    <p data-seat={markerOf(seatsHeldBy(game.seats, remark.playerId)[0])}>
      <bdi>{speaker?.name}</bdi> <b>{t(`reactions.${remark.reaction}`)}</b>
    </p>
  );
}
