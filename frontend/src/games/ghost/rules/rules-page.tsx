import { moveSecondsRange } from '@reverse-hangman/shared/games/clock';
import { defaultMinLength } from '@reverse-hangman/shared/games/ghost/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fragment } from '../board/fragment';
import type { Seating } from '../../../play/seats';
import { ButtonLink } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Page } from '../../../ui/page';
import { Rule, Rules } from '../../../ui/rule';
import { Haunt } from '../drawing/haunt';
import styles from './rules.module.css';

const pair: Seating = {
  opponent: 'local',
  seats: [0, 1].map(() => ({ players: [], computer: null })),
  yourSeats: [0, 1],
};

const plainTopics = ['list', 'lesson', 'tips', 'levels', 'clocks', 'ranking'] as const;

type Topic = 'turn' | 'lose' | 'match' | (typeof plainTopics)[number];

/** The texts hold its letters, so that it is a word of the reader's language. */
function Example({ name }: { name: 'going' | 'word' | 'deadEnd' }): ReactNode {
  const { t } = useTranslation();
  const fragment = t(`ghost.rules.examples.${name}.letters`);
  const players = Array.from(fragment, (_letter, at) => at % 2);
  const going = name === 'going';
  return (
    <figure className={styles.example}>
      <Fragment
        game={pair}
        language="en"
        spelled={{ fragment, players }}
        next={going ? players.length % 2 : undefined}
        slip={going ? undefined : players.length - 1}
      />
      <figcaption>{t(`ghost.rules.examples.${name}.text`)}</figcaption>
    </figure>
  );
}

export default function RulesPage(): ReactNode {
  const { t } = useTranslation();
  const rule = (topic: Topic): { title: string; text: string } => ({
    title: t(`ghost.rules.${topic}.title`),
    text: t(`ghost.rules.${topic}.text`, {
      minLength: defaultMinLength,
      seconds: moveSecondsRange.default,
    }),
  });

  return (
    <Page title={t('ghost.rules.title')} intro={t('ghost.rules.intro')}>
      <ButtonRow>
        <ButtonLink to="/ghost">{t('ghost.play')}</ButtonLink>
      </ButtonRow>
      <Rules>
        <Rule {...rule('turn')}>
          <Example name="going" />
        </Rule>
        <Rule {...rule('lose')}>
          <div>
            <Example name="word" />
            <Example name="deadEnd" />
          </div>
        </Rule>
        <Rule {...rule('match')}>
          <Haunt mood="boo" />
        </Rule>
        {plainTopics.map((topic) => (
          <Rule key={topic} {...rule(topic)} />
        ))}
      </Rules>
    </Page>
  );
}
