import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import type { Drawing } from '@reverse-hangman/shared/games/drawing';
import { limits } from '@reverse-hangman/shared/limits';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { remembered } from '../../platform/storage/use-stored';
import { DrawingPicker } from '../../play/drawing/picker';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Options, Toggle } from '../../ui/options';
import { Columns, Page, Panel } from '../../ui/page';
import { endOf, faultOfDay, usualDay } from './due-date';
import { DueField } from './due-field';
import styles from './form.module.css';
import { Misfits } from './misfits';
import { homeworkKinds, wordsOf, type Selection, type Source } from './selection';
import { NotSet, useSetHomework } from './setting';
import { WordChoice } from './word-choice';

interface Terms extends Pick<Challenge, 'entry' | 'tableHidden'> {
  clues: boolean;
  drawing: Drawing;
}

/** A teacher sets next week's homework as they did this week's. */
const useTerms = remembered<Terms>('homework-terms', {
  clues: true,
  drawing: 'balloon',
  entry: 'anyone',
  tableHidden: false,
});

const usualCount = 20;
const entries = ['anyone', 'accounts'] as const;

export function HomeworkForm({ list }: { list: Dictionary }): ReactNode {
  const { t } = useTranslation();
  const { start, starting, problem } = useSetHomework();
  const [{ clues, drawing, entry, tableHidden }, change] = useTerms();
  const [title, setTitle] = useState(list.name);
  const [day, setDay] = useState(usualDay);
  const [kind, setKind] = useState<Source['kind']>('reverse-hangman');
  const [selection, select] = useState<Selection>({
    way: 'all',
    count: String(Math.min(usualCount, list.suits[kind] || list.suits.hangman)),
    picked: [],
  });
  const [sent, setSent] = useState(false);
  const dueField = useRef<HTMLInputElement>(null);
  const wordFields = useRef<HTMLDivElement>(null);
  const source = { list, kind };

  function submit(): void {
    const words = wordsOf(source, selection);
    setSent(true);
    if (faultOfDay(day)) dueField.current?.focus();
    else if (!words) wordFields.current?.focus();
    else
      start({
        kind,
        title: title.trim() || list.name,
        ...words,
        settings: { dictionary: list.id, clues, drawing },
        closesAt: endOf(day).toISOString(),
        entry,
        tableHidden,
      });
  }

  function takeHangman(): void {
    setKind('hangman');
    // The button goes with the note.
    wordFields.current?.querySelector<HTMLElement>('label:last-child > [type=radio]')?.focus();
  }

  return (
    <Page title={t('homework.set')} intro={t('homework.intro', { name: isolate(list.name) })}>
      <Form busy={starting} onSubmit={submit}>
        <Columns>
          <Panel title={t('homework.what')}>
            <Field
              label={t('homework.title')}
              placeholder={list.name}
              dir="auto"
              autoComplete="off"
              maxLength={limits.titleLength}
              value={title}
              onChange={setTitle}
            />
            <div ref={wordFields} tabIndex={-1} className={styles.fields}>
              <Options
                legend={t('homework.game')}
                values={homeworkKinds}
                value={kind}
                labelOf={(one) => t(`kinds.${one}`)}
                onChange={setKind}
              />
              <Misfits source={source} onHangman={takeHangman} />
              <WordChoice source={source} selection={selection} onChange={select} sent={sent} />
            </div>
          </Panel>
          <Panel title={t('homework.how')}>
            <DueField ref={dueField} day={day} onChange={setDay} sent={sent} />
            <DrawingPicker value={drawing} onChange={(one) => change({ drawing: one })} />
            <Options
              legend={t('homework.entry.legend')}
              values={entries}
              value={entry}
              labelOf={(one) => t(`homework.entry.${one}`)}
              onChange={(one) => change({ entry: one })}
            />
            <p className={styles.hint}>{t(`homework.entry.${entry}Hint`)}</p>
            <div>
              <Toggle
                label={t('options.showClues')}
                on={clues}
                toggle={() => change({ clues: !clues })}
              />
              <Toggle
                label={t('homework.showTable')}
                on={!tableHidden}
                toggle={() => change({ tableHidden: !tableHidden })}
              />
            </div>
          </Panel>
        </Columns>
        {problem && <NotSet code={problem} />}
        <ButtonRow>
          <Button look="filled" type="submit" busy={starting} disabled={list.suits[kind] === 0}>
            {t(starting ? 'homework.setting' : 'homework.submit')}
          </Button>
          <ButtonLink look="quiet" to={`/lists/${list.id}`}>
            {t('homework.toList')}
          </ButtonLink>
        </ButtonRow>
      </Form>
    </Page>
  );
}
