import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/form';
import { Alert } from '../../ui/notices';
import { Options } from '../../ui/options';
import styles from './form.module.css';
import {
  mostWords,
  pickedIn,
  wayIn,
  waysFor,
  wordsOf,
  type Selection,
  type Source,
} from './selection';
import { WordPicker } from './word-picker';

interface WordChoiceProps {
  source: Source;
  selection: Selection;
  onChange: (selection: Selection) => void;
  sent: boolean;
}

/** All of a list's words, so many at random, or those that are ticked. */
export function WordChoice({ source, selection, onChange, sent }: WordChoiceProps): ReactNode {
  const { t } = useTranslation();
  const most = mostWords(source);
  const way = wayIn(source, selection);
  const ways = waysFor(source);
  const isFaulty = sent && !wordsOf(source, selection);
  if (most === 0) return null;

  return (
    <>
      <Options
        legend={t('homework.words.legend')}
        values={ways}
        value={way}
        labelOf={(one) => t(`homework.words.${one}`, { number: most })}
        onChange={(one) => onChange({ ...selection, way: one })}
      />
      {!ways.includes('all') && (
        <p className={styles.hint}>{t('homework.words.limit', { most: limits.challengeWords })}</p>
      )}
      {way === 'some' && (
        <Field
          type="number"
          label={t('homework.words.count')}
          hint={t('homework.words.countHint')}
          fault={isFaulty && t('homework.words.badCount', { most })}
          min={1}
          max={most}
          value={selection.count}
          onChange={(count) => onChange({ ...selection, count })}
        />
      )}
      {way === 'picked' && (
        <WordPicker
          source={source}
          picked={pickedIn(source, selection)}
          onChange={(picked) => onChange({ ...selection, picked })}
        />
      )}
      {way === 'picked' && isFaulty && <Alert text={t('homework.words.none')} />}
    </>
  );
}
