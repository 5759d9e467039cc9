import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { limits } from '@reverse-hangman/shared/limits';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { Button } from '../../ui/button';
import { saveFile } from '../../ui/copy';
import { Failure } from '../../ui/notices';
import { pasted } from './import-draft';

/** Entries come a page at a time, so of a longer list there are only the words to be had. */
const mostCopied = 3000;

const asCell = (text: string): string =>
  text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;

/** The ways to take a list along: as a file, or as the start of a new one. */
export function ListCopies({ list: { id, name, wordCount } }: { list: Dictionary }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const navigate = useNavigate();
  const isLong = wordCount > mostCopied;

  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      if (isLong) {
        const file = await call((api) => api.bytes('GET /dictionaries/:id/words', { id }));
        return new TextDecoder().decode(file);
      }
      const rows: string[][] = [];
      let cursor: string | undefined;
      do {
        const query = { cursor, limit: limits.pageSize };
        const page = await call((api) => api('GET /dictionaries/:id/entries', { id, query }));
        rows.push(...page.items.map(({ text, clue }) => [text, clue ?? '']));
        cursor = page.next ?? undefined;
      } while (cursor);
      // Under this heading, the file is read again without a question.
      const table = rows.some(([, clue]) => clue)
        ? [['Word', 'Clue'], ...rows]
        : rows.map((row) => row.slice(0, 1));
      return table.map((row) => `${row.map(asCell).join('\t')}\n`).join('');
    },
  });

  // With a byte order mark, without which a spreadsheet guesses at the encoding.
  const download = (text: string): void =>
    saveFile(`${name}.txt`, new Blob(['\ufeff', text], { type: 'text/plain' }));

  function copy(text: string): void {
    pasted.set(text);
    void navigate('/lists');
  }

  return (
    <>
      <Button
        look="quiet"
        busy={isPending}
        onClick={() => mutate(undefined, { onSuccess: download })}
      >
        {t(isLong ? 'lists.downloadWords' : 'lists.download')}
      </Button>
      {!isLong && (
        <Button
          look="quiet"
          busy={isPending}
          onClick={() => mutate(undefined, { onSuccess: copy })}
        >
          {t('lists.editCopy')}
        </Button>
      )}
      <Failure error={error} />
    </>
  );
}
