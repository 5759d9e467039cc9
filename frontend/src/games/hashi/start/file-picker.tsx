import { limits } from '@reverse-hangman/shared/limits';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Alert } from '../../../ui/notices';

type Trouble = 'tooLarge' | 'noText';

/** Hands on the text of a file. One that cannot hold a board takes the place of nothing. */
export function FilePicker({ onText }: { onText: (text: string) => void }): ReactNode {
  const { t } = useTranslation();
  const chooser = useRef<HTMLInputElement>(null);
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
        <Button look="quiet" onClick={() => chooser.current?.click()}>
          {t('lists.chooseFile')}
        </Button>
      </ButtonRow>
      {trouble && (
        <Alert
          text={t(`hashi.start.import.${trouble}`, { kilobytes: limits.boardLength / 1000 })}
        />
      )}
      <input
        ref={chooser}
        hidden
        type="file"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void read(file).then(setTrouble);
          // The same file may be chosen again, once it is mended.
          target.value = '';
        }}
      />
    </>
  );
}
