import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../../platform/api/use-connection';
import { dailyDate } from '../../../platform/i18n/format';
import { captionOf } from '../../../play/challenges/board';
import { isBundled } from '../../../play/dictionaries/names';
import { resultText } from '../../../play/seats';
import { ButtonLink, ButtonRow } from '../../../ui/button';
import { Empty, Loaded, Loading } from '../../../ui/notices';
import { Page } from '../../../ui/page';
import type { Match } from '../match/match';
import { Report } from './report';

function Analysed({ game }: { game: Match }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const query = useQuery({
    queryKey: ['analysis', game.id],
    queryFn: () => call((api) => api('GET /games/:id/analysis', { id: game.id })),
    staleTime: Infinity,
  });
  const problem = codeOf(query.error);
  if (problem === 'forbidden') return <Empty>{t('review.playersOnly')}</Empty>;
  if (problem === 'not-found' && !isBundled(game.settings.dictionary))
    return <Empty>{t('review.listGone')}</Empty>;
  if (query.isPending && !query.failureReason) return <Loading>{t('review.thinking')}</Loading>;
  return <Loaded query={query}>{(analysis) => <Report game={game} analysis={analysis} />}</Loaded>;
}

export function Review({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const { id, kind, result, daily } = game;
  const board = game.challenge && captionOf(t, kind, game.challenge);
  const ending = result ? resultText(t, game, result) : undefined;

  return (
    <Page
      title={t('review.title')}
      intro={daily ? dailyDate(t, daily) : (board?.caption ?? ending)}
    >
      {kind === 'reverse-hangman' && result ? (
        <Analysed game={game as Match} />
      ) : (
        <Empty>{t(kind === 'reverse-hangman' ? 'review.inPlay' : 'review.otherKind')}</Empty>
      )}
      <ButtonRow>
        <ButtonLink to={`/games/${id}`}>{t('lookBack.game')}</ButtonLink>
        {result && (
          <ButtonLink look="quiet" to={`/games/${id}/replay`}>
            {t('lookBack.replay')}
          </ButtonLink>
        )}
      </ButtonRow>
    </Page>
  );
}
