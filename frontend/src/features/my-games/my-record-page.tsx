import { isWordGame, type WordGame } from '@reverse-hangman/shared/games/word-games';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KindSwitch, useKind } from '../../play/kind-options';
import { CoachProgress } from '../../play/stats/coach-progress';
import { PlayerRecord } from '../../play/stats/player-record';
import { recordKinds, useStats } from '../../play/stats/use-stats';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { Bars } from '../../ui/charts/bars';
import { Empty, Loaded } from '../../ui/notices';
import { Panel } from '../../ui/page';
import { OwnPage } from './own-page';

function FavouriteWords({ kind, player }: { kind: WordGame; player: string }): ReactNode {
  const { t } = useTranslation();
  const words = useStats('/stats/words', { kind, player, limit: 5 }, 'own');
  const context = kind === 'ghost' ? kind : undefined;

  function asideOn(value: number): string | undefined {
    if (kind === 'reverse-hangman') return t('record.words.conceded', { value });
    return kind === 'hangman' ? t('record.words.solved', { value }) : undefined;
  }

  return (
    <Panel title={t('record.words.title', { context })}>
      <p>{t('record.words.note')}</p>
      <Loaded query={words}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>{t('record.words.none', { context })}</Empty>
          ) : (
            <Bars
              bars={items.map(({ word, count, averagePoints }) => ({
                label: word,
                value: count,
                figure: t('statistics.words.times', { count }),
                aside: asideOn(averagePoints),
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
  const kind = useKind(recordKinds);
  return (
    <OwnPage title={t('record.title')} intro={t('record.intro', { kind: t(`kinds.${kind}`) })}>
      {(player) => (
        <>
          <KindSwitch kinds={recordKinds} />
          <Fragment key={kind}>
            <PlayerRecord kind={kind} player={player} audience="own" />
            {kind === 'reverse-hangman' && <CoachProgress player={player} />}
            {isWordGame(kind) && <FavouriteWords kind={kind} player={player} />}
          </Fragment>
          <ButtonRow>
            <ButtonLink to={`/statistics?who=me&kind=${kind}`}>{t('record.charts')}</ButtonLink>
          </ButtonRow>
        </>
      )}
    </OwnPage>
  );
}
