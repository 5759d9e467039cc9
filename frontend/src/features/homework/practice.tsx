import type { Challenge, WordFigures } from '@reverse-hangman/shared/contracts/challenge';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { challengeTitle } from '../../play/challenges/wording';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field, Form } from '../../ui/form';
import { Options } from '../../ui/options';
import { endOf, faultOfDay, usualDay } from './due-date';
import { DueField } from './due-field';
import styles from './results.module.css';
import { NotSet, useSetHomework } from './setting';
import { missedBy, shares, type Share } from './verdict';
import { WordName } from './word-name';

interface PracticeProps {
  challenge: Challenge;
  words: WordFigures[];
}

function PracticeForm({
  challenge,
  words,
  onCancel,
}: PracticeProps & { onCancel: () => void }): ReactNode {
  const { t } = useTranslation();
  const { code, kind, settings, entry, tableHidden } = challenge;
  const { start, starting, problem } = useSetHomework();
  // The choice holds still while further results come in.
  const [figures] = useState(words);
  const offered = (Object.keys(shares) as Share[]).filter(
    (one) => missedBy(one, figures).length > 0,
  );
  const [share, setShare] = useState<Share>('anybody');
  const [title, setTitle] = useState(() =>
    t('homework.practice.named', { title: challengeTitle(t, challenge) })
      .slice(0, limits.titleLength)
      .replace(/\p{Cs}/u, ''),
  );
  const [day, setDay] = useState(usualDay);
  const [sent, setSent] = useState(false);
  const numbers = missedBy(share, figures);

  function submit(): void {
    setSent(true);
    if (faultOfDay(day)) return;
    start({
      kind,
      title: title.trim() || null,
      from: { code, words: numbers },
      settings,
      closesAt: endOf(day).toISOString(),
      entry,
      tableHidden,
    });
  }

  return (
    <div className={styles.asking}>
      <Form busy={starting} onSubmit={submit}>
        <Options
          legend={t('homework.practice.legend')}
          values={offered}
          value={share}
          labelOf={(one) => t(`homework.practice.${one}`)}
          onChange={setShare}
        />
        <p role="status" className={styles.chosen}>
          <strong>{t('dictionaries.words', { count: numbers.length })}:</strong>{' '}
          {numbers.map((number, index) => (
            <span key={number}>
              {index > 0 && ', '}
              <WordName of={challenge} number={number} />
            </span>
          ))}
        </p>
        <Field
          label={t('homework.title')}
          dir="auto"
          autoComplete="off"
          maxLength={limits.titleLength}
          value={title}
          onChange={setTitle}
        />
        <DueField day={day} onChange={setDay} sent={sent} />
        {problem && <NotSet code={problem} />}
        <ButtonRow>
          <Button look="filled" type="submit" busy={starting}>
            {t(starting ? 'homework.setting' : 'homework.submit')}
          </Button>
          <Button look="quiet" onClick={onCancel}>
            {t('site.cancel')}
          </Button>
        </ButtonRow>
      </Form>
    </div>
  );
}

/** Sets the words that were missed as new homework, on the same terms. */
export function Practice(props: PracticeProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (missedBy('anybody', props.words).length === 0) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('challenge.practise')}
      </Button>
      <Dialog title={t('challenge.practise')} open={open} onClose={close}>
        {open && <PracticeForm {...props} onCancel={close} />}
      </Dialog>
    </>
  );
}
