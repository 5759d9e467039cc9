import type { StatsQueryInput } from '@reverse-hangman/shared/contracts/stats';
import { dateOf } from '@reverse-hangman/shared/games/daily';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import { isUploadId } from '@reverse-hangman/shared/word-lists';
import { useMutation } from '@tanstack/react-query';
import { Fragment, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { useSite } from '../../platform/api/use-site';
import { useChoice } from '../../play/dictionaries/choice';
import { languageOfBundled } from '../../play/dictionaries/names';
import { useOpenDictionaries } from '../../play/dictionaries/use-dictionary';
import { Button, ButtonLink } from '../../ui/button';
import { saveFile } from '../../ui/copy';
import { Failure } from '../../ui/notices';
import { Columns, Page, Panel } from '../../ui/page';
import { apiUrl } from './chart';
import { FilterBar } from './filter-bar';
import { isBackwards, isNarrowed, makeAddress, parseFilters, queryFor } from './filters';
import { DaysChart, OutcomesChart, TimesChart } from './games-charts';
import { LettersCharts } from './letters-charts';
import styles from './statistics.module.css';
import { WordsCharts } from './words-charts';

const formats = ['csv', 'ndjson'] as const;
type Format = (typeof formats)[number];

function Export({ query }: { query: StatsQueryInput }): ReactNode {
  const { t } = useTranslation();
  const { baseUrl, call } = useConnection();
  const { dictionary, ...filters } = query;
  // A link cannot carry the token that a player's private games need, or a private site's.
  const needsToken = useSite()?.publicData === false || Boolean(query.player);
  const own = useMutation({
    async mutationFn(format: Format) {
      const bytes = await call((api) =>
        api.bytes('GET /history/export', { query: { format, ...filters } }),
      );
      saveFile(`games.${format}`, new Blob([bytes.slice()]));
    },
  });

  const offer = (format: Format): ReactNode =>
    needsToken ? (
      <Button
        key={format}
        busy={own.isPending && own.variables === format}
        onClick={() => own.mutate(format)}
      >
        {t(`statistics.export.${format}`)}
      </Button>
    ) : (
      <a
        key={format}
        href={apiUrl(baseUrl, '/history/export', { format, ...filters })}
        download
        className={styles.download}
      >
        {t(`statistics.export.${format}`)}
      </a>
    );

  return (
    <Panel title={t('statistics.export.title')}>
      <p>{t(query.player ? 'statistics.export.me' : 'statistics.export.everybody')}</p>
      <div className={styles.links}>
        {formats.map(offer)}
        <ButtonLink look="quiet" to="/api-docs">
          {t('statistics.export.docs')}
        </ButtonLink>
      </div>
      <Failure error={own.error} />
    </Panel>
  );
}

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
