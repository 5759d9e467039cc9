import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { Button } from '../../ui/button';
import { saveFile } from '../../ui/copy';
import { Failure } from '../../ui/notices';
import { pasted } from './import-draft';

/** A copy is edited as pasted text, and a longer one would make that box slow. */
const mostCopied = 3000;

const asCell = (text: string): string =>
  text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;

/** The ways to take a list along: as a file, or as the start of a new one. */
export function ListCopies({ list: { id, name, wordCount } }: { list: Dictionary }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const navigate = useNavigate();

  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      const query = { clues: true };
      const file = await call((api) => api.bytes('GET /dictionaries/:id/words', { id, query }));
      const lines = new TextDecoder().decode(file);
      // Under this heading, the file is read again without a question.
      return (lines.includes('\t') ? 'Word\tClue\n' : '') + lines.replace(/[^\t\n]+/g, asCell);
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
        {t('lists.download')}
      </Button>
      {wordCount <= mostCopied && (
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
