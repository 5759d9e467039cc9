import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDebounced } from '../platform/hooks';
import { Button, ButtonRow } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Problem } from '../ui/notices';
import { isBundled } from './dictionaries/names';
import { useDictionary } from './dictionaries/use-dictionary';
import type { QueueState } from './table';
import styles from './trouble.module.css';

const refusalMs = 6000;

type MoveTroubleProps = Pick<QueueState<{ type: string }>, 'delay' | 'refused'>;

/** Floats over the game, so that no key shifts under a finger. */
export function MoveTrouble({ delay, refused }: MoveTroubleProps): ReactNode {
  const { t } = useTranslation();
  const read = useDebounced(refused, refusalMs) === refused;
  // A word's form shows its refusal, but has gone by the time that one is too late.
  const isInForm = refused?.move.type === 'word' && refused.code !== 'turn-over';
  const code = delay ?? (read || isInForm ? null : refused?.code);
  if (!code) return null;
  return (
    <div className={styles.trouble}>
      <Problem code={code}>{delay && t('play.sendLater')}</Problem>
    </div>
  );
}

interface ListGoneProps {
  table: {
    game: Game & { settings: { dictionary: string } };
    refused: { code: ProblemCode } | null;
    catchingUp: boolean;
    resign: (seat: Seat) => void;
  };
  /** What tells of any other trouble. */
  children: ReactNode;
}

/** Offers a way out of a game that is stuck, since its own list has been deleted or has expired. */
export function ListGone({ table, children }: ListGoneProps): ReactNode {
  const { t } = useTranslation();
  const { game, refused, catchingUp, resign } = table;
  const { dictionary } = game.settings;
  const [seat] = game.yourSeats;
  const [dismissed, setDismissed] = useState<unknown>();

  // Unless it is online, the computer answers with the player's move, so it owes none.
  const isOwed =
    game.opponent !== 'online' &&
    !catchingUp &&
    game.toMove.every((one) => game.seats[one]?.computer);
  const sign = refused?.code === 'not-found' ? refused : isOwed && game.version + 1;
  const isStuck = Boolean(sign) && game.status === 'playing' && !isBundled(dictionary);
  const { data, refetch } = useDictionary(dictionary, false);
  useEffect(() => {
    if (isStuck && seat !== undefined) void refetch();
  }, [isStuck, sign, seat, refetch]);

  if (!isStuck || data !== null || seat === undefined) return children;
  return (
    <Dialog
      title={t('dictionaries.gone.title')}
      open={dismissed !== sign}
      onClose={() => setDismissed(sign)}
    >
      <p>{t('dictionaries.gone.text')}</p>
      <ButtonRow>
        <Button onClick={() => setDismissed(sign)}>{t('site.close')}</Button>
        <Button look="filled" onClick={() => resign(seat)}>
          {t('dictionaries.gone.end')}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
