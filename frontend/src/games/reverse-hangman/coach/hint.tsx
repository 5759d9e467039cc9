import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Hint } from '@reverse-hangman/shared/contracts/analysis';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { useQuery } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../../platform/api/use-connection';
import { useProblemText } from '../../../platform/i18n/format';
import { letterName } from '../../../play/letters/writing';
import { seatToPlay } from '../../../play/seats';
import { Button } from '../../../ui/button';
import type { Match, MatchTable } from '../match/match';
import { chanceText } from './figures';
import styles from './hint.module.css';

interface Hinting {
  move?: Hint['move'];
  /** The hint in words, or why there is none yet. */
  text?: string;
  /** Undefined once asked, and while a move is on its way that would outdate the answer. */
  ask?: () => void;
}

const offersHint = (game: Match): boolean =>
  !game.ranked &&
  game.daily === null &&
  game.challenge === null &&
  game.seats.some(({ computer }) => computer) &&
  seatToPlay(game) === game.view.guesser &&
  ['guessing', 'deciding'].includes(game.view.phase);

function hintText(
  t: TFunction,
  { move, reason, risk, expectedPoints }: Hint,
  language: Language,
): string {
  if (move.type !== 'guess') return t(`hint.${move.type}`, { points: expectedPoints });
  return t(`hint.${reason === 'odds' ? 'safest' : reason}`, {
    letter: letterName(move.letter, language),
    risk: chanceText(t, risk ?? 0),
  });
}

/** A hint lasts until the next move. Null where none is to be had. */
export function useHint({ game, pending }: MatchTable): Hinting | null {
  const { t } = useTranslation();
  const problemText = useProblemText();
  const { call } = useConnection();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['hint', game.id, game.version],
    queryFn: () => call((api) => api('GET /games/:id/hint', { id: game.id })),
    enabled: false,
    retry: false,
    gcTime: 0,
  });
  if (!offersHint(game)) return null;
  if (pending.length > 0) return {};
  if (isFetching) return { text: t('hint.thinking') };
  if (data) return { move: data.move, text: hintText(t, data, game.view.language) };
  return { text: error ? problemText(codeOf(error)) : undefined, ask: () => void refetch() };
}

/** Lies in a corner beside the drawing, so that it takes no room from the keys. */
export function HintButton({ ask }: Pick<Hinting, 'ask'>): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.corner}>
      <Button onClick={ask}>{t('hint.button')}</Button>
    </div>
  );
}
