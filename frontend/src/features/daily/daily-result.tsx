import type { Challenge, ResultCount } from '@reverse-hangman/shared/contracts/daily';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { dailyKinds, dateOf, endOf, type DailyKind } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dailyDate } from '../../platform/i18n/daily-date';
import { LookBack } from '../../play/look-back';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Empty } from '../../ui/notices';
import { Page } from '../../ui/page';
import { Columns, Panel } from '../../ui/panel';
import { DailyEntry } from './daily-entry';
import styles from './daily.module.css';
import { dailyPath, wordingOf } from './kinds';
import { Share } from './share';
import { Standing } from './standing';
import { useChallenge } from './use-challenge';

interface TodayProps {
  challenge: Challenge;
  /** The lines to share. Null for a try that was given up. */
  boast: string[] | null;
  /** Draws how everybody did, once anybody has finished. */
  chart: (results: ResultCount[]) => ReactNode;
}

interface DailyResultProps extends Omit<TodayProps, 'challenge'> {
  kind: DailyKind;
  game: Game;
  date: string;
  /** How the try ended. */
  children: ReactNode;
}

function Today({ challenge, boast, chart }: TodayProps): ReactNode {
  const { t } = useTranslation();
  const { results } = challenge;
  return (
    <>
      <div className={styles.column}>
        {boast && <Share challenge={challenge} boast={boast} />}
        <Standing challenge={challenge} />
      </div>
      <Panel title={t('daily.results')}>
        {results?.length ? (
          chart(results)
        ) : (
          <Empty>{t(results ? 'daily.nobody' : 'daily.noResults')}</Empty>
        )}
      </Panel>
    </>
  );
}

export function DailyResult({ kind, game, date, children, ...today }: DailyResultProps): ReactNode {
  const { t } = useTranslation();
  const query = useChallenge(kind);
  const wording = wordingOf(kind);
  // Until today's is begun, the streak is still yesterday's, which may have been finished just now.
  const justMet = ({ date: current, status }: Challenge): boolean =>
    status === 'open' && dateOf(endOf(date)) === current;

  return (
    <Page title={t('daily.title', wording)} intro={dailyDate(t, date)}>
      <div className={styles.outcome}>{children}</div>
      <Columns>
        <Loaded query={query}>
          {(challenge) =>
            challenge.date === date ? (
              <Today challenge={challenge} {...today} />
            ) : (
              <div className={styles.column}>
                {justMet(challenge) && today.boast && (
                  <Share challenge={{ ...challenge, date }} boast={today.boast} />
                )}
                <p>{t('daily.past', wording)}</p>
                {justMet(challenge) && <Standing challenge={challenge} />}
                <ButtonLink look="filled" to={dailyPath(kind)}>
                  {t('daily.today', wording)}
                </ButtonLink>
              </div>
            )
          }
        </Loaded>
      </Columns>
      <div className={styles.outcome}>
        <LookBack game={game} />
        {dailyKinds.map((other) => other !== kind && <DailyEntry key={other} kind={other} />)}
      </div>
    </Page>
  );
}
