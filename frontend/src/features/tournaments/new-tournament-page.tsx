import type { NewTournament } from '@reverse-hangman/shared/contracts/tournament';
import { rankedKinds, type RankedKind } from '@reverse-hangman/shared/games/ranked';
import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import { limits } from '@reverse-hangman/shared/limits';
import { hasReason } from '@reverse-hangman/shared/problems';
import { useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { useChoice } from '../../play/dictionaries/choice';
import { dictionaryIn, isBundled } from '../../play/dictionaries/names';
import { useKind } from '../../play/kind-options';
import styles from '../../play/plan.module.css';
import { NameField } from '../../play/players/name-field';
import { signInPath } from '../../play/players/paths';
import { useNaming } from '../../play/players/use-naming';
import { RoomFormsContext, useRoomForms, type Terms } from '../../play/room-form';
import { GameField, SettingsFields, useTermsObstacle } from '../../play/terms-fields';
import { useStart } from '../../play/use-start-game';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Alert, Failure, Problem } from '../../ui/notices';
import { Options, Toggle } from '../../ui/options';
import { Page } from '../../ui/page';
import { arenaForms, initialSettings } from './forms';
import { faultOfStart, requestFor, type Start } from './start';
import { StartField } from './start-field';

const lengths = [10, 20, 30, 45, 60, 90];

type Plan = Terms & Pick<NewTournament, 'minutes' | 'bots'> & { kind: RankedKind; title: string };

/** Why such a tournament cannot be public. */
function barToPublic({ settings }: Plan, isGuest: boolean): 'guest' | 'ownList' | undefined {
  if (isGuest) return 'guest';
  return isBundled(dictionaryIn(settings) ?? 'en') ? undefined : 'ownList';
}

function PlanForm(): ReactNode {
  const { t } = useTranslation();
  const isGuest = !isAccount(usePlayer());
  const dictionary = useChoice().id;
  const kind = useKind(rankedKinds);
  const naming = useNaming();
  const noteId = useId();
  const timeField = useRef<HTMLInputElement>(null);
  const [sent, setSent] = useState(false);
  const [when, setWhen] = useState<Start>(2);
  const [plan, setPlan] = useState<Plan>({
    kind,
    title: '',
    settings: { ...initialSettings(kind), ...(isWordGame(kind) && { dictionary }) },
    minutes: 20,
    visibility: 'private',
    bots: false,
  });
  const change = (part: Partial<Plan>): void => setPlan({ ...plan, ...part });
  const bar = plan.visibility === 'public' ? barToPublic(plan, isGuest) : undefined;
  const isBarred = Boolean(useTermsObstacle(plan, false) ?? bar);

  const { start, starting, problem, error } = useStart(
    async (api, body: NewTournament, key) =>
      `/t/${(await api('POST /tournaments', { body, key })).code}`,
  );
  const isTitleRefused = hasReason(error, 'bad-title');
  const busy = starting || naming.saving;

  function submit(): void {
    setSent(true);
    if (faultOfStart(when)) timeField.current?.focus();
    else if (!isBarred)
      naming.signThen(() =>
        start({ ...plan, ...requestFor(when), title: plan.title.trim() || null }),
      );
  }

  return (
    <Form busy={busy} onSubmit={submit}>
      <Field
        label={t('tournament.new.name')}
        placeholder={t('tournament.untitled', { kind: t(`kinds.${plan.kind}`) })}
        dir="auto"
        fault={isTitleRefused && t('tournament.new.refusedTitle')}
        maxLength={limits.titleLength}
        value={plan.title}
        onChange={(title) => change({ title })}
      />
      {isGuest && <NameField {...naming.field} hint={t('name.hint')} />}
      <GameField
        kinds={rankedKinds}
        game={plan}
        onChange={(game) => change(game as Partial<Plan>)}
      />
      <Options
        legend={t('tournament.new.minutes')}
        values={lengths}
        value={plan.minutes}
        labelOf={String}
        onChange={(minutes) => change({ minutes })}
      />
      <StartField ref={timeField} start={when} sent={sent} onChange={setWhen} />
      <SettingsFields
        terms={plan}
        onChange={({ settings }) => change({ settings: { ...plan.settings, ...settings } })}
      />
      <div>
        <Options
          legend={t('terms.visibility')}
          describedBy={noteId}
          values={['private', 'public'] as const}
          value={plan.visibility}
          labelOf={(visibility) => t(`terms.${visibility}`)}
          onChange={(visibility) => change({ visibility })}
        />
        <small id={noteId}>{t(`tournament.new.${plan.visibility}`)}</small>
      </div>
      <Toggle
        label={t('tournament.new.bots')}
        on={plan.bots}
        toggle={() => change({ bots: !plan.bots })}
      />
      <div className={styles.open}>
        {bar && (
          <Alert text={t(`tournament.new.${bar}`)}>
            {isGuest && <Link to={signInPath('/tournaments/new')}>{t('account.signIn')}</Link>}
          </Alert>
        )}
        <Button look="filled" type="submit" disabled={isBarred} busy={busy}>
          {t('tournament.new.open')}
        </Button>
        <Failure error={naming.failure} />
        {problem === 'forbidden' ? (
          <Alert text={t('tournament.new.tooMany')}>
            <Link to="/watch">{t('watch.yours')}</Link>
          </Alert>
        ) : (
          problem && !isBarred && !isTitleRefused && <Problem code={problem} />
        )}
      </div>
    </Form>
  );
}

/** A link may ask for the `kind`. */
export default function NewTournamentPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('tournament.new.title')} intro={t('tournament.new.intro')}>
      <RoomFormsContext value={arenaForms(useRoomForms())}>
        <div className={styles.plan}>
          <PlanForm />
        </div>
      </RoomFormsContext>
    </Page>
  );
}
