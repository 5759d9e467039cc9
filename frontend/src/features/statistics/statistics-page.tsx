import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import { dateOf } from '@reverse-hangman/shared/games/daily';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { isUploadId } from '@reverse-hangman/shared/word-lists';
import { Fragment, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { languageOfBundled } from '../../play/dictionaries/bundled';
import { useChoice } from '../../play/dictionaries/choice';
import { useOpenDictionaries } from '../../play/dictionaries/use-dictionaries';
import { Page } from '../../ui/page';
import { Columns } from '../../ui/panel';
import { DaysChart } from './days-chart';
import { Export } from './export';
import { FilterBar } from './filter-bar';
import { isBackwards, isNarrowed, makeAddress, parseFilters, queryFor } from './filters';
import { LettersCharts } from './letters-charts';
import { OutcomesChart } from './outcomes-chart';
import { TimesChart } from './times-chart';
import { WordsCharts } from './words-charts';

export default function StatisticsPage(): ReactNode {
  const { t } = useTranslation();
  const [address, setAddress] = useSearchParams();
  const [today] = useState(() => dateOf(Date.now()));
  const dictionaries = useOpenDictionaries().data ?? [];
  const choice = useChoice();

  const filters = parseFilters(address);
  const query = queryFor(filters, today, usePlayer()?.id);
  const scope = {
    query,
    empty: t(isNarrowed(filters) ? 'statistics.emptyFiltered' : 'statistics.empty'),
  };
  const lettersOf = query.dictionary ?? (isUploadId(choice.id) ? choice.language : choice.id);
  const language =
    dictionaries.find(({ id }) => id === lettersOf)?.language ?? languageOfBundled(lettersOf);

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
          {hasTrait(filters.kind, 'daily') && <small>{t('statistics.daily')}</small>}
          <Columns>
            {filters.kind === 'hashi' && (
              <>
                <TimesChart {...scope} />
                <OutcomesChart {...scope} kind="hashi" />
              </>
            )}
            <DaysChart {...scope} today={today} />
            {isWordGame(filters.kind) && (
              // Keyed, since one game's figures must not stand in for another's while those load.
              <Fragment key={filters.kind}>
                <OutcomesChart {...scope} kind={filters.kind} />
                <LettersCharts
                  {...scope}
                  kind={filters.kind}
                  dictionary={lettersOf}
                  language={language}
                />
                <WordsCharts {...scope} kind={filters.kind} />
              </Fragment>
            )}
          </Columns>
          <Export query={query} />
        </>
      )}
    </Page>
  );
}
