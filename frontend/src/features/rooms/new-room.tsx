import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChoice } from '../../play/dictionaries/choice';
import { EntryProblem } from '../../play/entry-problem';
import type { Terms } from '../../play/room-form';
import { useOpenRoom } from '../../play/use-open-room';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { GameField } from './game-field';
import { TermsFields } from './terms-fields';
import { useTermsObstacle } from './use-terms-obstacle';

export function NewRoom(): ReactNode {
  const { t } = useTranslation();
  const dictionary = useChoice().id;
  const [terms, setTerms] = useState<Terms>({
    kind: 'reverse-hangman',
    settings: { dictionary },
    visibility: 'public',
  });
  const obstacle = useTermsObstacle(terms, false);
  const [password, setPassword] = useState('');
  const { start, starting, problem } = useOpenRoom();

  return (
    <Form onSubmit={() => !obstacle && start({ ...terms, password: password || undefined })}>
      <GameField game={terms} onChange={(game) => setTerms({ ...terms, ...game })} />
      <TermsFields
        terms={terms}
        onChange={(change) =>
          setTerms({ ...terms, ...change, settings: { ...terms.settings, ...change.settings } })
        }
      />
      <Field
        label={t('door.password')}
        hint={t('terms.passwordHint')}
        value={password}
        maxLength={limits.passwordLength}
        autoComplete="off"
        autoCapitalize="none"
        onChange={setPassword}
      />
      <Button look="filled" type="submit" disabled={Boolean(obstacle)} busy={starting}>
        {t('rooms.create')}
      </Button>
      {problem && !obstacle && <EntryProblem code={problem} />}
    </Form>
  );
}
