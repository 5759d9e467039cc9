import { dateOf } from '@reverse-hangman/shared/games/daily';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useConnection, usePlayer } from '../../api/use-connection';
import { Page } from '../../ui/page';
import { Columns } from '../../ui/panel';
import { DaysChart } from './days-chart';
import { Export } from './export';
import { FilterBar } from './filter-bar';
import { hasRounds, isBackwards, isNarrowed, makeAddress, parseFilters, queryFor } from './filters';
import { LettersCharts } from './letters-charts';
import { OutcomesChart } from './outcomes-chart';
import { WordsCharts } from './words-charts';

export default function StatisticsPage(): ReactNode {
  const { t } = useTranslation();
  const { anonymous } = useConnection();
  const [address, setAddress] = useSearchParams();
  const [today] = useState(() => dateOf(Date.now()));
  const dictionaries =
    useQuery({ queryKey: ['dictionaries'], queryFn: () => anonymous.listDictionaries() }).data
      ?.items ?? [];

  const filters = parseFilters(address);
  const query = queryFor(filters, today, usePlayer()?.id);
  const scope = {
    query,
    empty: t(isNarrowed(filters) ? 'statistics.emptyFiltered' : 'statistics.empty'),
  };
  const { letters } = dictionaries.find(({ id }) => id === query.dictionary) ?? alphabetOf('en');

  return (
    <Page title={t('statistics.title')} intro={t('statistics.intro')}>
      <FilterBar
        filters={filters}
        dictionaries={dictionaries}
        onChange={(change) => {
          // The address bar, since the router hears of a change a moment later.
          const current = parseFilters(new URLSearchParams(location.search));
          setAddress(makeAddress({ ...current, ...change }), { replace: true });
        }}
      />
      {!isBackwards(filters) && (
        <>
          <Columns>
            <DaysChart {...scope} today={today} />
            {hasRounds(filters.kind) && (
              <>
                <OutcomesChart {...scope} />
                <LettersCharts {...scope} letters={[...letters]} />
                <WordsCharts {...scope} />
              </>
            )}
          </Columns>
          <Export query={query} />
        </>
      )}
    </Page>
  );
}
