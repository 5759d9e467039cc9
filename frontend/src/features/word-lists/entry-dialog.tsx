import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import { playedWordIn } from '@reverse-hangman/shared/played-word';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useMemo, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field, Form } from '../../ui/form';
import type { Written } from './edits';
import styles from './entries.module.css';
import { ListProblem } from './list-notes';
import { Played, useSkipText } from './played';

/** What `onSave` throws for a text that would overwrite another entry. */
export class AlreadyListed extends Error {}

interface EntryDialogProps {
  /** Without one, entries are added, one after another. */
  entry?: Written;
  language: Language;
  onSave: (entry: Written) => Promise<void> | void;
  onRemove?: () => Promise<void> | void;
  /** Goes back to what the file has. */
  onRestore?: () => void;
  onClosed: () => void;
}

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The dialog comes up under the finger, between the halves of a double tap. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** What was typed stays in it until it has been taken. */
export function EntryDialog(props: EntryDialogProps): ReactNode {
  const { entry, language, onSave, onRemove, onRestore, onClosed } = props;
  const { t } = useTranslation();
  const skipText = useSkipText(language);
  const play = useMemo(() => playedWordIn(language), [language]);
  const wordField = useRef<HTMLInputElement>(null);
  const [open, setOpen] = useState(true);
  const [isShut, setIsShut] = useState(false);
  const [text, setText] = useState(entry?.text ?? '');
  const [clue, setClue] = useState(entry?.clue ?? '');
  const [tried, setTried] = useState(false);
  const [added, setAdded] = useState<string>();

  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: async (action: () => Promise<void> | void) => action(),
    // It may have been closed while the answer was on its way.
    onError() {
      setOpen(true);
      setIsShut(false);
    },
  });
  // Only a dialog that the browser has closed gives the focus back.
  useEffect(() => {
    if (isShut && !isPending) onClosed();
  }, [isShut, isPending, onClosed]);

  const finish = (action: () => Promise<void> | void): void =>
    mutate(action, { onSuccess: () => setOpen(false) });

  const played = tidy(text) ? play(tidy(text)) : undefined;
  let fault: string | undefined;
  if (error instanceof AlreadyListed) fault = t('lists.entry.listed');
  else if (typeof played === 'string' && tried) fault = skipText(played);
  else if (!played && tried) fault = t('lists.entry.missing');

  function submit(): void {
    setTried(true);
    if (typeof played !== 'object') {
      wordField.current?.focus();
      return;
    }
    const written = { text: tidy(text), clue: tidy(clue) || null };
    if (entry) {
      finish(() => onSave(written));
      return;
    }
    mutate(() => onSave(written), {
      onSuccess() {
        setAdded(written.text);
        setText('');
        setClue('');
        setTried(false);
        wordField.current?.focus();
      },
    });
  }

  let outcome: ReactNode = added && t('lists.entry.added', { text: isolate(added) });
  if (typeof played === 'string') outcome = !fault && skipText(played);
  else if (played)
    outcome = (
      <>
        {t('lists.grid.playedAs')} <Played word={played} text={text} language={language} />
      </>
    );

  return (
    <Dialog
      title={t(entry ? 'lists.entry.edit' : 'lists.entry.add')}
      open={open}
      onClose={() => {
        setOpen(false);
        setIsShut(true);
      }}
    >
      <div className={styles.editor} onClickCapture={ignoreSecondClick}>
        <Form busy={isPending} onSubmit={submit}>
          <Field
            ref={wordField}
            label={t('lists.entry.word')}
            fault={fault}
            lang={language}
            dir="auto"
            autoComplete="off"
            autoCapitalize="none"
            maxLength={limits.entryLength}
            readOnly={isPending}
            value={text}
            onChange={(typed) => {
              setText(typed);
              reset();
            }}
          />
          <Field
            label={t('lists.entry.clue')}
            dir="auto"
            autoComplete="off"
            autoCapitalize="none"
            maxLength={limits.clueLength}
            readOnly={isPending}
            value={clue}
            onChange={setClue}
          />
          <p role="status" className={styles.outcome}>
            {outcome}
          </p>
          {error && !(error instanceof AlreadyListed) && <ListProblem error={error} editing />}
          <ButtonRow>
            <Button look="filled" type="submit" busy={isPending}>
              {t(entry ? 'lists.entry.keep' : 'lists.entry.addThis')}
            </Button>
            <Button onClick={() => setOpen(false)}>
              {t(added && !text && !clue ? 'lists.entry.done' : 'site.cancel')}
            </Button>
          </ButtonRow>
          {(onRemove ?? onRestore) && (
            <ButtonRow>
              {onRemove && (
                <Button look="quiet" busy={isPending} onClick={() => finish(onRemove)}>
                  {t('lists.entry.remove')}
                </Button>
              )}
              {onRestore && (
                <Button look="quiet" onClick={() => finish(onRestore)}>
                  {t('lists.entry.restore')}
                </Button>
              )}
            </ButtonRow>
          )}
        </Form>
      </div>
    </Dialog>
  );
}
