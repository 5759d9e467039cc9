import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isBundled } from '../dictionaries/bundled';
import { useDictionary } from '../dictionaries/use-dictionary';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Dialog } from '../../ui/dialog';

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
