import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { levels, type Level } from '@reverse-hangman/shared/games/levels';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import { roundRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { remembered } from '../../platform/storage/use-stored';
import { useChoice } from '../../play/dictionaries/choice';
import { CluesToggle } from '../../play/dictionaries/clues';
import { DictionaryPicker } from '../../play/dictionaries/picker';
import { useDictionaryName } from '../../play/dictionaries/use-dictionary';
import {
  InviteButton as RoomButton,
  StartButton as WordGameButton,
} from '../../play/start-buttons';
import { sameAgain, useStartGame } from '../../play/use-start-game';
import { Button, ButtonRow } from '../../ui/button';
import { Problem } from '../../ui/notices';
import { Drawer, Options } from '../../ui/options';
import { roundCounts, tiebreakerName, tiebreakers } from './choices';

interface MatchOptions extends Pick<SettingsOf<'reverse-hangman'>, 'rounds' | 'tiebreaker'> {
  level: Level;
  /** The player's seat against the computer. Seat 1 guesses first. */
  seat: 0 | 1;
}

const usualTiebreaker = 'rock-paper-scissors';

const useMatchOptions = remembered<MatchOptions>('match-options', {
  level: 'medium',
  seat: 1,
  rounds: roundRange.default,
  tiebreaker: usualTiebreaker,
});

interface ButtonProps extends Pick<ComponentProps<typeof WordGameButton>, 'look' | 'words'> {
  label?: string;
}

/** One click, and there is a private room with the remembered options. */
export function InviteButton({ label, ...props }: ButtonProps): ReactNode {
  const { t } = useTranslation();
  const [{ rounds, tiebreaker }] = useMatchOptions();
  return (
    <RoomButton kind="reverse-hangman" settings={{ rounds, tiebreaker }} {...props}>
      {label ?? t('home.friend')}
    </RoomButton>
  );
}

export function OptionsDrawer(): ReactNode {
  const { t } = useTranslation();
  const [options, change] = useMatchOptions();
  const dictionary = useChoice().id;
  const words = useDictionaryName(dictionary);

  return (
    <Drawer title={t('options.title', { level: t(`levels.${options.level}`), words })}>
      <DictionaryPicker
        value={dictionary}
        plan={{ kind: 'reverse-hangman', withComputer: false }}
      />
      <Options
        legend={t('options.level')}
        values={levels}
        value={options.level}
        labelOf={(level) => t(`levels.${level}`)}
        onChange={(level) => change({ level })}
      />
      <Options
        legend={t('match.firstGuesser')}
        values={[1, 0] as const}
        value={options.seat}
        labelOf={(seat) => t(seat === 1 ? 'seats.you' : 'seats.computer')}
        onChange={(seat) => change({ seat })}
      />
      <Options
        legend={t('options.rounds')}
        values={roundCounts}
        value={options.rounds}
        labelOf={String}
        onChange={(rounds) => change({ rounds })}
      />
      <Options
        legend={t('options.tiebreaker')}
        values={tiebreakers}
        value={options.tiebreaker}
        labelOf={(kind) => tiebreakerName(t, kind)}
        onChange={(tiebreaker) => change({ tiebreaker })}
      />
      {options.tiebreaker === 'hashi' && <small>{t('hashi.tiebreak.notLocal')}</small>}
      <CluesToggle />
    </Drawer>
  );
}

interface StartButtonProps extends ButtonProps {
  opponent: 'computer' | 'local';
}

/** One click, and a match with the remembered options is on. */
export function StartButton({ label, ...props }: StartButtonProps): ReactNode {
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
      {label ?? t(`home.${props.opponent}`)}
    </WordGameButton>
  );
}

/** Offers the next level to somebody who has beaten the computer, and remembers it if taken. */
export function StepUp({ game }: { game: GameOf<'reverse-hangman'> }): ReactNode {
  const { t } = useTranslation();
  const [, change] = useMatchOptions();
  const { start, starting, problem } = useStartGame();
  const again = sameAgain(game);
  const level = again?.level && levels[levels.indexOf(again.level) + 1];
  if (!again || !level) return null;

  return (
    <ButtonRow>
      <Button
        busy={starting}
        onClick={() => {
          change({ level });
          start({ ...again, level });
        }}
      >
        {t('match.stepUp', { level: t(`levels.${level}`) })}
      </Button>
      {problem && <Problem code={problem} />}
    </ButtonRow>
  );
}
