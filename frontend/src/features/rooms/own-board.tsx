import type { Room } from '@reverse-hangman/shared/contracts/room';
import { boardFaults, maxImportedSide } from '@reverse-hangman/shared/games/hashi/terms';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Problem } from '../../ui/notices';
import { shapeIn } from './board';
import { useRoomAction } from './use-room';

/** The host gives a board to race on, or takes it back. */
export function OwnBoard({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const { mutate, isPending, error, reset } = useRoomAction();
  const isGiven = !shapeIn(room);
  const removes = isGiven && !text.trim();
  const fault = boardFaults.find((one) => error instanceof ProblemError && one === error.reason);

  function submit(): void {
    if (!isGiven && !text.trim()) return;
    const settings = { boardId: text.trim() || null };
    mutate((api) => api('PATCH /rooms/:code', { code: room.code, body: { settings } }), {
      onSuccess: () => setText(''),
    });
  }

  return (
    <Form busy={isPending} onSubmit={submit}>
      <Field
        label={t('terms.ownBoard.label')}
        hint={t(isGiven ? 'terms.ownBoard.given' : 'terms.ownBoard.hint')}
        value={text}
        fault={fault && t(`hashi.faults.${fault}`, { most: maxImportedSide })}
        maxLength={limits.boardLength}
        autoComplete="off"
        autoCapitalize="none"
        onChange={(value) => {
          reset();
          setText(value);
        }}
      >
        <Button type="submit" busy={isPending}>
          {t(removes ? 'terms.ownBoard.drop' : 'terms.ownBoard.use')}
        </Button>
      </Field>
      {error && !fault && <Problem code={codeOf(error)} />}
    </Form>
  );
}
