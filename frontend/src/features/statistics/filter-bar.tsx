import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../platform/api/use-connection';
import { useMediaQuery } from '../../platform/hooks';
import { dictionaryName } from '../../play/dictionaries/names';
import { KindOptions } from '../../play/kind-options';
import { recordKinds } from '../../play/stats/use-stats';
import { Field, Select } from '../../ui/form';
import { Drawer, Options } from '../../ui/options';
import { audiences, isBackwards, periods, type Filters } from './filters';
import styles from './statistics.module.css';

interface FilterBarProps {
  filters: Filters;
  dictionaries: Dictionary[];
  onChange: (change: Partial<Filters>) => void;
}

export function FilterBar({ filters, dictionaries, onChange }: FilterBarProps): ReactNode {
  const { t, i18n } = useTranslation();
  const player = usePlayer();
  const names = new Map([
    ['', t('statistics.filters.allDictionaries')],
    ...dictionaries
      .map(({ id, name }) => [id, dictionaryName(t, i18n.language, id, name)] as const)
      .sort(([, one], [, other]) => one.localeCompare(other, i18n.language)),
  ]);
  const offersDictionaries = dictionaries.length > 1 || filters.dictionary !== '';

  const isCramped = useMediaQuery('(width < 44rem)');
  const summary = [
    t(`statistics.filters.periods.${filters.period}`),
    filters.dictionary && (names.get(filters.dictionary) ?? filters.dictionary),
    player && filters.who === 'me' && t('statistics.filters.mine'),
  ];

  const finer = (
    <>
      {player && (
        <Options
          legend={t('statistics.filters.who')}
          values={audiences}
          value={filters.who}
          labelOf={(who) => t(`statistics.filters.${who}`)}
          onChange={(who) => onChange({ who })}
        />
      )}
      {isWordGame(filters.kind) && offersDictionaries && (
        <Select
          label={t('statistics.filters.dictionary')}
          values={[...new Set([...names.keys(), filters.dictionary])]}
          value={filters.dictionary}
          labelOf={(id) => names.get(id) ?? id}
          onChange={(dictionary) => onChange({ dictionary })}
        />
      )}
      <Options
        legend={t('statistics.filters.period')}
        values={periods}
        value={filters.period}
        labelOf={(period) => t(`statistics.filters.periods.${period}`)}
        onChange={(period) => onChange({ period, from: '', to: '' })}
      />
      {filters.period === 'custom' && (
        <div className={styles.dates}>
          {/* Uncontrolled, since the address takes a date only once it is whole. */}
          {(['from', 'to'] as const).map((bound) => (
            <Field
              key={bound}
              type="date"
              label={t(`statistics.filters.${bound}`)}
              max="2999-12-31"
              defaultValue={filters[bound]}
              fault={bound === 'to' && isBackwards(filters) && t('statistics.filters.backwards')}
              onChange={(date) => onChange({ [bound]: date })}
            />
          ))}
        </div>
      )}
    </>
  );

  return (
    <div role="group" aria-label={t('statistics.filters.title')} className={styles.filters}>
      <KindOptions
        kinds={recordKinds}
        value={filters.kind}
        onChange={(kind) => onChange({ kind })}
      />
      {isCramped ? (
        <Drawer
          title={t('statistics.filters.summary', { list: summary.filter(Boolean).join(', ') })}
        >
          <div className={styles.finer}>{finer}</div>
        </Drawer>
      ) : (
        finer
      )}
    </div>
  );
}
