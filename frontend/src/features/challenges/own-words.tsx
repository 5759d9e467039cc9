import { missedBy, outcomeName, playedBy } from '@reverse-hangman/shared/challenge-standing';
import type { Challenge, NewChallengeInput } from '@reverse-hangman/shared/contracts/challenge';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { contextOf } from '../../play/challenges/board';
import { scoreText } from '../../play/challenges/wording';
import { useStart, type Starter } from '../../play/use-start-game';
import { Button, ButtonLink } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Problem } from '../../ui/notices';
import { Panel } from '../../ui/page';
import styles from './challenges.module.css';

/** Makes a challenge of the missed words for the reader alone, and goes to its first board. */
function Practise({ challenge }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  const { code, kind, settings } = challenge;
  const { start, starting, problem } = useStart(async (api, body: NewChallengeInput, key) => {
    const practice = await api('POST /challenges', { body, key });
    return `/games/${(await api('POST /challenges/:code/games', { code: practice.code })).id}`;
  });
  const words = missedBy(challenge);
  if (words.length === 0 || kind === 'hashi') return null;

  const title = t('challenge.practice');
  return (
    <>
      <Button
        look="filled"
        busy={starting}
        onClick={() => start({ kind, title, settings, from: { code, words } })}
      >
        {t('challenge.practise')}
      </Button>
      {problem && <Problem code={problem} />}
    </>
  );
}

interface ProgressProps {
  challenge: Challenge;
  play: Starter<string>;
}

/** How far the reader is through several words, and the way on: the next word, or practice. */
export function Progress({ challenge, play }: ProgressProps): ReactNode {
  const { t } = useTranslation();
  const { code, kind, wordCount, you } = challenge;
  const played = playedBy(challenge);
  const got = you.words.filter(({ points }) => points > 0).length;
  const points = t('match.points', { count: you.points });

  return (
    <div className={styles.column}>
      <h2>
        {you.canPlay
          ? t('challenge.progress', { played, wordCount })
          : t('challenge.total', { got, wordCount, points })}
      </h2>
      <p aria-hidden className={styles.dots}>
        {you.words.map(({ outcome, points }, index) => (
          <span key={index} data-got={outcome === null ? undefined : points > 0}>
            {outcome !== null && <Icon name={points > 0 ? 'tick' : 'cross'} />}
          </span>
        ))}
      </p>
      {you.canPlay ? (
        <Button look="filled" busy={play.starting} onClick={() => play.start(code)}>
          {t('challenge.goOn', { ...contextOf(kind), number: played + 1 })}
        </Button>
      ) : (
        <Practise challenge={challenge} />
      )}
      {you.canPlay && play.problem && <Problem code={play.problem} />}
    </div>
  );
}

/** Each word that the reader has played, with its clue and how it went. */
export function OwnWords({ challenge }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  const { kind, wordCount, words, you, language } = challenge;
  if (playedBy(challenge) === 0) return null;

  const rows = you.words.map(({ gameId, ...score }, index) => {
    if (score.outcome === null) return null;
    const number = index + 1;
    const word = kind === 'hashi' ? undefined : words.find((one) => one.number === number);
    const name = word
      ? (word.written ?? [word.article, word.word].filter(Boolean).join(' '))
      : t('challenge.number', { ...contextOf(kind), number, wordCount });
    return (
      <li key={number} data-got={score.points > 0}>
        <i>
          <Icon name={score.points > 0 ? 'tick' : 'cross'} />
        </i>
        <span>
          <strong lang={(word && language) ?? undefined}>
            <bdi>{name}</bdi>
          </strong>{' '}
          {word?.clue && <small dir="auto">{word.clue}</small>}{' '}
          <small>{outcomeName(t, score.outcome)}</small>
        </span>{' '}
        {gameId && (
          <ButtonLink
            look="quiet"
            aria-label={t('challenge.replayOf', { name })}
            to={`/games/${gameId}/replay`}
          >
            {t('challenge.replay')}
          </ButtonLink>
        )}{' '}
        <b>{scoreText(t, kind, score)}</b>
      </li>
    );
  });
  return (
    <Panel title={t('challenge.ownWords')}>
      <ol className={styles.rows}>{rows}</ol>
    </Panel>
  );
}
