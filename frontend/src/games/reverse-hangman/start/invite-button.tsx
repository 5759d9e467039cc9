import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '../../../play/dictionaries/choice';
import { InviteButton as RoomButton } from '../../../play/start-buttons';
import { useMatchOptions } from './match-options';

/** One click, and there is a private room with the remembered options. */
export function InviteButton({ words }: { words?: Choice }): ReactNode {
  const { t } = useTranslation();
  const [{ rounds, tiebreaker }] = useMatchOptions();
  return (
    <RoomButton kind="reverse-hangman" settings={{ rounds, tiebreaker }} words={words}>
      {t('home.friend')}
    </RoomButton>
  );
}
