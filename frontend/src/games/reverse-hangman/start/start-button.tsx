import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StartButton as WordGameButton } from '../../../play/start-buttons';
import { useMatchOptions, usualTiebreaker } from './match-options';

interface StartButtonProps extends Pick<ComponentProps<typeof WordGameButton>, 'look' | 'words'> {
  opponent: 'computer' | 'local';
}

/** One click, and a match with the remembered options is on. */
export function StartButton(props: StartButtonProps): ReactNode {
  const { t } = useTranslation();
  const [{ level, seat, rounds, tiebreaker }] = useMatchOptions();
  const isLocal = props.opponent === 'local';
  // Two cannot race on one device.
  const settings = {
    rounds,
    tiebreaker: isLocal && tiebreaker === 'hashi' ? usualTiebreaker : tiebreaker,
  };
  return (
    <WordGameButton
      kind="reverse-hangman"
      settings={settings}
      {...(!isLocal && { level, seat })}
      {...props}
    >
      {t(`home.${props.opponent}`)}
    </WordGameButton>
  );
}
