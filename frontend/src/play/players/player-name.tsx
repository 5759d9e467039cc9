import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BotMark } from './bot-mark';
import { bareNameOf } from './names';

/** A name that stands by itself, as in a list, with a bot's mark after it. */
export function PlayerName({ player }: { player: Player }): ReactNode {
  const { t } = useTranslation();
  const name = bareNameOf(t, player);
  return (
    <>
      <bdi title={name}>{name}</bdi>
      <BotMark player={player} />
    </>
  );
}
