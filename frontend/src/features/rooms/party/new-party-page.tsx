import type { NewRoomInput } from '@reverse-hangman/shared/contracts/room';
import type { PartyTerms } from '@reverse-hangman/shared/contracts/party';
import { kindsWith } from '@reverse-hangman/shared/games/traits';
import { limits } from '@reverse-hangman/shared/limits';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { isAccount } from '../../../platform/api/connection';
import { usePlayer } from '../../../platform/api/use-connection';
import { useMediaQuery } from '../../../platform/hooks';
import { useChoice } from '../../../play/dictionaries/choice';
import { EntryProblem } from '../../../play/open-games';
import styles from '../../../play/plan.module.css';
import { NameField } from '../../../play/players/name-field';
import { useNaming } from '../../../play/players/use-naming';
import type { Terms } from '../../../play/room-form';
import { GameField } from '../../../play/terms-fields';
import { useStart } from '../../../play/use-start-game';
import { Button, ButtonLink, ButtonRow } from '../../../ui/button';
import { Form } from '../../../ui/form';
import { Failure } from '../../../ui/notices';
import { Options } from '../../../ui/options';
import { Page } from '../../../ui/page';
import { moveMember } from '../room';
import { PartyFields, partyFor, usualParty } from './fields';
import { useWordsObstacle } from './host-controls';

interface Plan {
  room: NewRoomInput;
  role: 'presents' | 'plays';
}

/** A link may name the `dictionary`, and ask for the `kind` Hangman. */
export default function NewPartyPage(): ReactNode {
  const { t } = useTranslation();
  const [address] = useSearchParams();
  const chosen = useChoice().id;
  const isGuest = !isAccount(usePlayer());
  const naming = useNaming();
  const roleNote = useId();
  // A phone makes no big screen.
  const [role, setRole] = useState<Plan['role']>(
    useMediaQuery('(width < 44rem)') ? 'plays' : 'presents',
  );
  const [terms, setTerms] = useState<Terms & { party: PartyTerms }>({
    kind: address.get('kind') === 'hangman' ? 'hangman' : 'reverse-hangman',
    settings: { dictionary: address.get('dictionary') ?? chosen },
    visibility: 'private',
    party: usualParty,
  });
  const obstacle = useWordsObstacle(terms);

  const { start, starting, problem } = useStart(async (api, plan: Plan, key) => {
    const room = await api('POST /rooms', { body: plan.room, key });
    if (plan.role === 'plays') return `/rooms/${room.code}`;
    await moveMember(room, room.hostId, null)(api);
    return `/rooms/${room.code}/screen`;
  });
  const busy = starting || naming.saving;

  return (
    <Page
      title={t('party.new.title')}
      intro={t('party.new.intro', { most: limits.playersInParty })}
    >
      <div className={styles.plan}>
        <Form
          busy={busy}
          onSubmit={() => !obstacle && naming.signThen(() => start({ room: terms, role }))}
        >
          {isGuest && <NameField {...naming.field} hint={t('name.hint')} />}
          <div>
            <Options
              legend={t('party.new.role')}
              describedBy={roleNote}
              values={['presents', 'plays'] as const}
              value={role}
              labelOf={(one) => t(`party.new.${one}`)}
              onChange={setRole}
            />
            <small id={roleNote}>{t(`party.new.${role}Note`)}</small>
          </div>
          <GameField
            kinds={kindsWith('challenge')}
            game={terms}
            onChange={(game) =>
              setTerms({ ...terms, ...game, party: partyFor(game.kind, terms.party) })
            }
          />
          <PartyFields
            terms={terms}
            onChange={({ settings, party = terms.party }) =>
              setTerms({ ...terms, party, settings: { ...terms.settings, ...settings } })
            }
          />
          <div className={styles.open}>
            <Button look="filled" type="submit" disabled={Boolean(obstacle)} busy={busy}>
              {t('party.new.open')}
            </Button>
            <Failure error={naming.failure} />
            {problem && !obstacle && <EntryProblem code={problem} />}
          </div>
        </Form>
        <ButtonRow>
          <ButtonLink look="quiet" to="/tournaments/new">
            {t('tournament.new.title')}
          </ButtonLink>
        </ButtonRow>
      </div>
    </Page>
  );
}
