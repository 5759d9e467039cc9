import { playedBy } from '@reverse-hangman/shared/challenge-standing';
import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { MakerControls } from '../../play/challenges/controls';
import { ShareChallenge } from '../../play/challenges/share';
import { Sign } from '../../play/challenges/sign';
import { usePlayChallenge } from '../../play/challenges/use-challenge';
import { challengeTitle } from '../../play/challenges/wording';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Problem } from '../../ui/notices';
import { Drawer } from '../../ui/options';
import { Columns, Page } from '../../ui/page';
import styles from './challenges.module.css';
import { OwnWords, Progress } from './own-words';
import { Table } from './table';

/** A challenge for its maker: the link to send, and who has played. */
export function MakerPage({ challenge }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  const play = usePlayChallenge();
  const { code, kind, maker, wordCount, words, status, party, you } = challenge;
  const hasTried = playedBy(challenge) > 0;
  const only = wordCount === 1 && kind !== 'hashi' ? words[0] : undefined;

  return (
    <Page title={challengeTitle(t, challenge, maker.id)} intro={t(`kinds.${kind}`)}>
      {hasTried && (
        <Columns>
          <Progress challenge={challenge} play={play} />
          <OwnWords challenge={challenge} />
        </Columns>
      )}
      <Columns>
        {status === 'open' && !party && (
          <div className={styles.column}>
            <ShareChallenge challenge={challenge} />
            <Sign challenge={challenge} />
          </div>
        )}
        <Table challenge={challenge}>
          {(wordCount > 1 || challenge.fromList) && (
            <ButtonRow>
              <ButtonLink to={`/c/${code}/results`}>{t('challenge.table.grid')}</ButtonLink>
            </ButtonRow>
          )}
        </Table>
      </Columns>
      <div className={styles.column}>
        {/* A friend may be looking at this screen, to scan its code. */}
        {only && (
          <Drawer title={t('choosing.show')}>
            <h2>
              <bdi>{only.written ?? only.word}</bdi>
            </h2>
            {only.clue && <p>{t('challenge.yourClue', { clue: isolate(only.clue) })}</p>}
          </Drawer>
        )}
        <MakerControls challenge={challenge} />
        <ButtonRow>
          {you.canPlay && !hasTried && (
            <Button look="quiet" busy={play.starting} onClick={() => play.start(code)}>
              {t('challenge.tryOut')}
            </Button>
          )}
          <ButtonLink look="quiet" to="/send">
            {t(only ? 'challenge.another' : 'send.title')}
          </ButtonLink>
          <ButtonLink look="quiet" to="/challenges">
            {t('challenge.list.title')}
          </ButtonLink>
        </ButtonRow>
        {!hasTried && play.problem && <Problem code={play.problem} />}
      </div>
    </Page>
  );
}
