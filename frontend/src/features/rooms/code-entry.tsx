import { codeCharacters, codeLengths, pathOf, typeOfCode } from '@reverse-hangman/shared/codes';
import {
  boardNumberIn,
  parseBoardNumber,
} from '@reverse-hangman/shared/games/hashi/notation/board-number';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { codeIn } from '../../play/online/codes';
import { Icon } from '../../ui/icon';
import { Alert } from '../../ui/notices';
import styles from './code-entry.module.css';

type Fault = 'bad' | 'badNumber';

/** A code may be all digits, but only of the few that codes have, and is never a number's length. */
function destinationOf(typed: string): { path: string } | { fault: Fault } {
  const code = codeIn(typed);
  const type = typeOfCode(code);
  const isCode = type && Array.from(code).every((sign) => codeCharacters.includes(sign));
  const number = isCode ? null : boardNumberIn(typed);
  if (number)
    return parseBoardNumber(number) ? { path: `/hashi/board/${number}` } : { fault: 'badNumber' };
  return type ? { path: pathOf(type, encodeURIComponent(code)) } : { fault: 'bad' };
}

/** The one box for every kind of code and for a board's number, which it tells apart by their length. */
export function CodeEntry(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<Fault>();
  const faultId = useId();

  function submit(): void {
    const destination = destinationOf(typed);
    if ('path' in destination) void navigate(destination.path);
    else setFault(destination.fault);
  }

  return (
    <>
      <form
        className={styles.entry}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <input
          aria-label={t('code.label')}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault ? faultId : undefined}
          placeholder={t('code.label')}
          value={typed}
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          onChange={(event) => {
            setTyped(event.target.value);
            setFault(undefined);
          }}
        />
        <button type="submit" aria-label={t('rooms.joinByCode')}>
          <Icon name="arrow" />
        </button>
      </form>
      {fault && <Alert id={faultId} text={t(`code.${fault}`, codeLengths)} />}
    </>
  );
}
