import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { ShareChallenge } from '../../play/challenges/share';
import { Sign } from '../../play/challenges/sign';
import { usePlayChallenge } from '../../play/challenges/use-challenge';
import { Button, ButtonRow } from '../../ui/button';
import { Problem } from '../../ui/notices';
import { Panel } from '../../ui/page';
import styles from './results.module.css';

const mostNamed = 12;

export function HandOut({ challenge }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  const { code, kind, entry, leftOut, you } = challenge;
  const { start, starting, problem } = usePlayChallenge();
  const named = leftOut.slice(0, mostNamed).map(isolate);
  return (
    <Panel title={t('homework.handOut')}>
      <ShareChallenge challenge={challenge} advice={t(`homework.advice.${entry}`)} />
      <div className={styles.terms}>
        <Sign challenge={challenge} />
        {you.canPlay && (
          <ButtonRow>
            <Button busy={starting} onClick={() => start(code)}>
              {t('homework.try')}
            </Button>
            <span className={styles.soft}>{t('homework.tryHint')}</span>
          </ButtonRow>
        )}
      </div>
      {problem && <Problem code={problem} />}
      {leftOut.length > 0 && (
        <p className={styles.soft}>
          {t('homework.leftOut', {
            kind: t(`kinds.${kind}`),
            words: [...named, ...(leftOut.length > mostNamed ? ['…'] : [])].join(', '),
          })}
        </p>
      )}
    </Panel>
  );
}
