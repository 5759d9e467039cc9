import { defaultShape } from '@reverse-hangman/shared/games/hashi/terms';
import { wordGames } from '@reverse-hangman/shared/games/word-games';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChoice } from '../../dictionaries/choice';
import { EntryProblem } from '../../play/entry-problem';
import { KindOptions } from '../../play/kind-options';
import { useOpenRoom } from '../../play/use-open-room';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import type { Terms } from './settings';
import { TermsFields } from './terms-fields';
import { useTermsObstacle } from './use-terms-obstacle';

const kinds = [...wordGames, 'hashi'] as const;

export function NewRoom(): ReactNode {
  const { t } = useTranslation();
  const dictionary = useChoice().id;
  const [terms, setTerms] = useState<Terms & { kind: (typeof kinds)[number] }>({
    kind: 'reverse-hangman',
    settings: { dictionary },
    visibility: 'public',
  });
  const obstacle = useTermsObstacle(terms, false);
  const [password, setPassword] = useState('');
  const { start, starting, problem } = useOpenRoom();

  return (
    <Form onSubmit={() => !obstacle && start({ ...terms, password: password || undefined })}>
      <KindOptions
        kinds={kinds}
        value={terms.kind}
        onChange={(kind) =>
          setTerms({
            ...terms,
            kind,
            settings:
              kind === 'hashi'
                ? { ...defaultShape }
                : { dictionary: terms.settings.dictionary ?? dictionary },
          })
        }
      />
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
