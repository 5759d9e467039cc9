import { moveSecondsRange } from '@reverse-hangman/shared/games/clock';
import {
  distinctLetterRange,
  goalFor,
  livesFor,
  outcomes,
  pointsFor,
  tiebreakKinds,
} from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDrawing } from '../../play/drawing/choice';
import { outcomeName } from '../../play/drawing/outcome-name';
import { Rules } from '../../play/rules';
import { ButtonLink } from '../../ui/button';
import { Drawing } from './board/drawing';
import { freePicture } from './board/picture';
import styles from './rules-page.module.css';

const { min, max } = distinctLetterRange;
const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);

const terms = [
  ['distinct', counts],
  ['lives', counts.map(livesFor)],
  ['goal', counts.map(goalFor)],
] as const;

function TermsTable(): ReactNode {
  const { t } = useTranslation();
  return (
    <table className={styles.table}>
      <tbody>
        {terms.map(([term, values]) => (
          <tr key={term}>
            <th scope="row">{t(`rules.terms.${term}`)}</th>
            {values.map((value, index) => (
              <td key={index}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ScoringTable(): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing();
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t('rules.scoring.outcome')}</th>
          <th scope="col">{t('rules.scoring.points')}</th>
        </tr>
      </thead>
      <tbody>
        {outcomes
          .toSorted((one, other) => pointsFor[one] - pointsFor[other])
          .map((outcome) => (
            <tr key={outcome}>
              <th scope="row">
                <b>{outcomeName(t, outcome, drawing)}</b> <small>{t(`rules.how.${outcome}`)}</small>
              </th>
              <td>{pointsFor[outcome]}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function TiebreakList(): ReactNode {
  const { t } = useTranslation();
  return (
    <ul className={styles.list}>
      {tiebreakKinds.map((kind) => (
        <li key={kind}>
          <b>{t(`kinds.${kind}`)}</b> <small>{t(`rules.tiebreaks.${kind}`)}</small>
        </li>
      ))}
    </ul>
  );
}

export default function RulesPage(): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing();

  return (
    <Rules
      title={t('rules.title')}
      intro={t('rules.intro', { context: drawing })}
      links={<ButtonLink to="/tutorial">{t('rules.tutorial')}</ButtonLink>}
      topics={{
        word: <TermsTable />,
        guess: <Drawing erased={7} mood="relieved" seat={0} />,
        decide: <ScoringTable />,
        tiebreak: <TiebreakList />,
        match: <Drawing {...freePicture('crowned')} seat={1} />,
        opening: null,
        tips: null,
        seal: null,
        teams: null,
        clocks: null,
        ranking: null,
        coach: null,
        daily: null,
      }}
      textsOf={(topic) => ({
        title: t(`rules.${topic}.title`),
        text: t(`rules.${topic}.text`, {
          ...distinctLetterRange,
          seconds: moveSecondsRange.default,
        }),
      })}
    />
  );
}
