import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Alert, Problem } from '../../ui/notices';
import { GameField, type ChosenGame } from './game-field';
import { useRoomAction } from './use-room';
import { useTermsObstacle } from './use-terms-obstacle';

/** Another game can cost the room its teams and settings, so it takes a press beyond the choice. */
export function GameChange({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const frame = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<ChosenGame>();
  const { mutate, isPending, error, reset } = useRoomAction();
  const game = chosen && chosen.kind !== room.kind ? chosen : room;
  const isOther = game !== room;
  const obstacle = useTermsObstacle(game, false);

  function change(): void {
    const settings = obstacle ? { ...game.settings, dictionary: 'en' } : game.settings;
    mutate(
      (api) => api('PATCH /rooms/:code', { code: room.code, body: { kind: game.kind, settings } }),
      {
        onSuccess: () => setChosen(undefined),
      },
    );
    // The button is about to go, and would take the focus with it.
    frame.current?.querySelector<HTMLElement>(':checked')?.focus();
  }

  return (
    <div ref={frame}>
      <Form busy={isPending} onSubmit={() => isOther && change()}>
        <GameField
          game={game}
          onChange={(next) => {
            reset();
            setChosen(next);
          }}
        />
        {isOther && obstacle && (
          <Alert text={t(`dictionaries.obstacles.${obstacle}`)}>{t('terms.englishInstead')}</Alert>
        )}
        {isOther && (
          <Button look="filled" type="submit" busy={isPending}>
            {t('terms.changeTo', { kind: t(`kinds.${game.kind}`) })}
          </Button>
        )}
        {error && !obstacle && <Problem code={codeOf(error)} />}
      </Form>
    </div>
  );
}
