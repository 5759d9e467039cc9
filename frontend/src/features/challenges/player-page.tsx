import { computerOn, outcomeName } from '@reverse-hangman/shared/challenge-standing';
import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Verdict } from '../../play/board/verdict';
import type { Offered } from '../../play/challenges/offer';
import { Sign } from '../../play/challenges/sign';
import { challengeTitle, scoreText } from '../../play/challenges/wording';
import { linkTo } from '../../play/online/codes';
import type { Starter } from '../../play/use-start-game';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { CopyButton } from '../../ui/copy';
import { Columns, Page } from '../../ui/page';
import styles from './challenges.module.css';
import { OwnWords, Progress } from './own-words';
import { Table } from './table';

/** How the reader's one try went, beside the computer's. */
function OnlyTry({ challenge }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  const { code, kind, language, words, you } = challenge;
  const [word] = words;
  const { outcome = null, gameId, timeMs, guesses = [] } = you.words[0] ?? {};
  const stamp = outcomeName(t, outcome);
  const computer = computerOn(challenge);
  const lead = computer && you.points - computer.points;
  // The maker may not know the language that the reader usually plays in.
  const reply: Offered | null =
    kind === 'hashi' || !language ? null : { kind, word: '', words: { id: language, language } };

  return (
    <div className={styles.column}>
      {word && language ? (
        <Verdict
          {...word}
          stamp={stamp}
          tone={you.points > 0 ? 'good' : 'bad'}
          language={language}
        />
      ) : (
        <h2>
          {timeMs
            ? t('hashi.game.end.solved', { time: scoreText(t, kind, { points: 1, timeMs }) })
            : stamp}
        </h2>
      )}
      {lead !== undefined && (
        <p>{t(`challenge.versus.${lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drew'}`)}</p>
      )}
      <Sign challenge={challenge} />
      <ButtonLink look="filled" to={`/send?replyTo=${code}`} state={reply}>
        {t('challenge.sendBack')}
      </ButtonLink>
      {gameId && outcome && (
        <ButtonRow>
          <ButtonLink look="quiet" to={`/games/${gameId}/replay`}>
            {t('lookBack.replay')}
          </ButtonLink>
          {kind === 'reverse-hangman' && guesses.length > 0 && (
            <ButtonLink look="quiet" to={`/games/${gameId}/review`}>
              {t('lookBack.review')}
            </ButtonLink>
          )}
        </ButtonRow>
      )}
    </div>
  );
}

interface PlayerPageProps {
  challenge: Challenge;
  play: Starter<string>;
}

/** A challenge for somebody who has played it, or some of it. */
export function PlayerPage({ challenge, play }: PlayerPageProps): ReactNode {
  const { t } = useTranslation();
  const { wordCount, status, closesAt, party, you } = challenge;
  const title = challengeTitle(t, challenge);

  function intro(): string | undefined {
    if (party) return undefined;
    if (status === 'closed') return t('challenge.closed');
    return you.canPlay
      ? t('challenge.openUntil', { when: new Date(closesAt) })
      : t('challenge.done');
  }

  if (wordCount === 1) {
    return (
      <Page title={title} intro={intro()}>
        <Columns>
          <OnlyTry challenge={challenge} />
          <Table challenge={challenge}>
            {status === 'open' && !party && (
              <ButtonRow>
                <CopyButton
                  label={t('challenge.share.pass')}
                  text={linkTo('challenge', challenge)}
                />
              </ButtonRow>
            )}
          </Table>
        </Columns>
      </Page>
    );
  }
  return (
    <Page title={title} intro={intro()}>
      <Progress challenge={challenge} play={play} />
      <Columns>
        <OwnWords challenge={challenge} />
        <Table challenge={challenge} />
      </Columns>
    </Page>
  );
}
