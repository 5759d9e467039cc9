import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Bars } from '../../charts/bars';
import { PlayerRecord } from '../../stats/player-record';
import { useStats } from '../../stats/use-stats';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Loaded } from '../../ui/loaded';
import { Empty } from '../../ui/notices';
import { Panel } from '../../ui/panel';
import { OwnPage } from './own-page';

function FavouriteWords({ player }: { player: string }): ReactNode {
  const { t } = useTranslation();
  const words = useStats('wordStats', { player, limit: 5 }, 'own');
  return (
    <Panel title={t('record.words.title')}>
      <p>{t('record.words.note')}</p>
      <Loaded query={words}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>{t('record.words.none')}</Empty>
          ) : (
            <Bars
              bars={items.map(({ word, count, averagePoints }) => ({
                label: word,
                value: count,
                figure: t('statistics.words.times', { count }),
                aside: t('record.words.conceded', { value: averagePoints }),
              }))}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

export default function MyRecordPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <OwnPage title={t('record.title')} intro={t('record.intro')}>
      {(player) => (
        <>
          <PlayerRecord player={player} eyes="own" />
          <FavouriteWords player={player} />
          <ButtonRow>
            <ButtonLink to="/statistics?who=me">{t('record.charts')}</ButtonLink>
          </ButtonRow>
        </>
      )}
    </OwnPage>
  );
}
