import type { Board as Islands } from '@reverse-hangman/shared/games/hashi/board';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import {
  parseGivenBoard,
  type GivenBoard,
} from '@reverse-hangman/shared/games/hashi/notation/given-board';
import { noBridges } from '@reverse-hangman/shared/games/hashi/position';
import { limits } from '@reverse-hangman/shared/limits';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDebounced } from '../../../platform/hooks';
import { storedValue } from '../../../platform/storage/stored-value';
import { useStored } from '../../../platform/storage/use-stored';
import { shapeName } from '../../../play/board-shape';
import { Button, ButtonLink, ButtonRow } from '../../../ui/button';
import { FileButton, Form } from '../../../ui/form';
import { Alert, Empty, Spoken } from '../../../ui/notices';
import { Board } from '../board/drawing';
import { BoardProblem, idOf, useStartBoard } from './open-board';
import styles from './start.module.css';

type Trouble = 'tooLarge' | 'noText';

/** Hands on the text of a file. One that cannot hold a board takes the place of nothing. */
function FilePicker({ onText }: { onText: (text: string) => void }): ReactNode {
  const { t } = useTranslation();

  const [trouble, setTrouble] = useState<Trouble | null>(null);

  async function read(file: File): Promise<Trouble | null> {
    if (file.size > limits.boardLength) return 'tooLarge';
    const text = await file.text().catch(() => '');
    if (text.trim() === '' || text.includes('\0')) return 'noText';
    onText(text);
    return null;
  }

  return (
    <>
      <ButtonRow>
        <FileButton look="quiet" onFile={(file) => void read(file).then(setTrouble)} />
      </ButtonRow>
      {trouble && (
        <Alert
          text={t(`hashi.start.import.${trouble}`, { kilobytes: limits.boardLength / 1000 })}
        />
      )}
    </>
  );
}

/** What has been typed outlasts a reload and a look at another page. */
const draft = storedValue<string>('sessionStorage', 'hashi-draft');

/** Half a row is no fault while it is being typed. */
const patienceMs = 500;

function Preview({ board }: { board: Islands }): ReactNode {
  const { t } = useTranslation();
  const layout = useMemo(() => layoutOf(board), [board]);
  const { width, height, islands } = board;
  return (
    <figure className={styles.preview}>
      <Board plain layout={layout} counts={noBridges(layout)} />
      <figcaption>
        {t('hashi.start.import.read', { width, height, islands: islands.length })}
      </figcaption>
    </figure>
  );
}

/** A number's board is drawn only when its game starts. */
function Given({ given }: { given: GivenBoard }): ReactNode {
  const { t } = useTranslation();
  if ('board' in given) return <Preview board={given.board} />;
  return <Empty>{t('hashi.number.read', { shape: shapeName(t, given.shape) })}</Empty>;
}

export function ImportForm(): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const text = useStored(draft) ?? '';
  const board = useMemo(() => parseGivenBoard(text), [text]);
  const boardId = board.ok ? idOf(board.value) : undefined;
  const isSettled = useDebounced(text, patienceMs) === text && text.trim() !== '';
  const { start, starting, problem, reason } = useStartBoard();
  const [sent, setSent] = useState<string>();

  function send(): void {
    setSent(text);
    if (boardId) start(boardId);
  }

  return (
    <div className={styles.import}>
      <Form busy={starting} onSubmit={send}>
        <div className={styles.paste}>
          <label htmlFor={id}>{t('hashi.start.import.label')}</label>
          <textarea
            id={id}
            rows={6}
            dir="ltr"
            spellCheck={false}
            autoCapitalize="none"
            aria-describedby={`${id}-hint`}
            value={text}
            onChange={(event) => draft.set(event.target.value)}
          />
          <small id={`${id}-hint`}>{t('hashi.start.import.hint')}</small>
        </div>
        {!board.ok && (isSettled || sent === text) && <BoardProblem {...board.refusal} />}
        {board.ok && problem && sent === text && <BoardProblem code={problem} reason={reason} />}
        <Spoken role="status">{starting && t('hashi.start.checking')}</Spoken>
        <ButtonRow>
          <Button look="filled" type="submit" busy={starting}>
            {t(starting ? 'hashi.start.checking' : 'hashi.start.import.play')}
          </Button>
          {board.ok && 'board' in board.value && (
            <ButtonLink look="quiet" to={`/hashi/print?board=${idOf(board.value)}`}>
              {t('hashi.print.print')}
            </ButtonLink>
          )}
        </ButtonRow>
        <FilePicker onText={draft.set} />
      </Form>
      <div aria-live="polite">
        {board.ok ? (
          <Given given={board.value} />
        ) : (
          <Empty>{t('hashi.start.import.preview')}</Empty>
        )}
      </div>
    </div>
  );
}
