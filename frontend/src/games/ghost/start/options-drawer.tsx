import { ghostLevels, minLengths } from '@reverse-hangman/shared/games/ghost/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ghostRounds, roundsLabel, type GhostRounds } from '../board/terms';
import { Drawer } from '../../../ui/drawer';
import { Options } from '../../../ui/options';
import { useGhostOptions } from './options';

export function OptionsDrawer(): ReactNode {
  const { t } = useTranslation();
  const [{ level, minLength, rounds = 1, starter }, change] = useGhostOptions();
  const length =
    rounds === 'classic' ? roundsLabel(rounds) : t('rooms.brief.rounds', { count: rounds });

  return (
    <Drawer title={t('ghost.options.title', { level: t(`levels.${level}`), length })}>
      <Options
        legend={t('options.level')}
        values={ghostLevels}
        value={level}
        labelOf={(one) => t(`levels.${one}`)}
        onChange={(one) => change({ level: one })}
      />
      <Options<GhostRounds>
        legend={t('options.rounds')}
        values={ghostRounds}
        value={rounds}
        labelOf={roundsLabel}
        onChange={(one) => change({ rounds: one })}
      />
      <Options
        legend={t('options.minLength')}
        values={minLengths}
        value={minLength}
        labelOf={(letters) => t('options.letters', { letters })}
        onChange={(one) => change({ minLength: one })}
      />
      <Options
        legend={t('ghost.options.starter')}
        values={['player', 'computer'] as const}
        value={starter}
        labelOf={(one) => t(one === 'player' ? 'seats.you' : 'seats.computer')}
        onChange={(one) => change({ starter: one })}
      />
    </Drawer>
  );
}
