import { levels } from '@reverse-hangman/shared/games/levels';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Drawer } from '../../../ui/drawer';
import { Options } from '../../../ui/options';
import { roundCounts, tiebreakerName, tiebreakers } from '../choices';
import { useMatchOptions } from './match-options';

export function OptionsDrawer(): ReactNode {
  const { t } = useTranslation();
  const [options, change] = useMatchOptions();

  return (
    <Drawer
      title={t('options.title', { level: t(`levels.${options.level}`), rounds: options.rounds })}
    >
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
    </Drawer>
  );
}
