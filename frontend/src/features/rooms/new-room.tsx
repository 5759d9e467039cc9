import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { kindsWithout } from '@reverse-hangman/shared/games/traits';
import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChoice } from '../../dictionaries/choice';
import { EntryProblem } from '../../play/entry-problem';
import { KindOptions } from '../../play/kind-options';
import { useRoomForms, type Terms } from '../../play/room-form';
import { dictionaryIn } from '../../play/settings';
import { useOpenRoom } from '../../play/use-open-room';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { TermsFields } from './terms-fields';
import { useTermsObstacle } from './use-terms-obstacle';

const kinds = kindsWithout('tiebreakOnly');

export function NewRoom(): ReactNode {
  const { t } = useTranslation();
  const dictionary = useChoice().id;
  const formOf = useRoomForms();
  const settingsFor = (kind: GameKind, words = dictionary): Terms['settings'] => ({
    ...formOf(kind).initial,
    ...(isWordGame(kind) && { dictionary: words }),
  });
  const [terms, setTerms] = useState<Terms>({
    kind: kinds[0],
    settings: settingsFor(kinds[0]),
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
            settings: settingsFor(kind, dictionaryIn(terms.settings)),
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
