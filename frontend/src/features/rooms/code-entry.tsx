import { challengeCodeLength } from '@reverse-hangman/shared/challenge-code';
import { roomCodeLength } from '@reverse-hangman/shared/room-code';
import { tournamentCodeLength } from '@reverse-hangman/shared/tournament-code';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { codeIn } from '../../play/online/codes';
import { Icon } from '../../ui/icon';
import { Alert } from '../../ui/notices';
import styles from './code-entry.module.css';

const pagesByLength = new Map([
  [roomCodeLength, 'rooms'],
  [tournamentCodeLength, 't'],
  [challengeCodeLength, 'c'],
]);

/** The one box for every kind of code, which it tells apart by their length. */
export function CodeEntry(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const faultId = useId();

  function submit(): void {
    const code = codeIn(typed);
    const page = pagesByLength.get(code.length);
    if (page) void navigate(`/${page}/${encodeURIComponent(code)}`);
    else setRefused(true);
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
          aria-invalid={refused}
          aria-describedby={refused ? faultId : undefined}
          placeholder={t('code.label')}
          value={typed}
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          onChange={(event) => {
            setTyped(event.target.value);
            setRefused(false);
          }}
        />
        <button type="submit" aria-label={t('rooms.joinByCode')}>
          <Icon name="arrow" />
        </button>
      </form>
      {refused && (
        <Alert
          id={faultId}
          text={t('code.bad', {
            room: roomCodeLength,
            tournament: tournamentCodeLength,
            challenge: challengeCodeLength,
          })}
        />
      )}
    </>
  );
}
