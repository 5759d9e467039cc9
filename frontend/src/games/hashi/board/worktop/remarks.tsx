import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isPassing } from '../../../../platform/api/problems';
import { useProblemText } from '../../../../platform/i18n/use-problem-text';
import { Button } from '../../../../ui/button';
import { Spoken } from '../../../../ui/spoken';
import type { Bench } from '../bench/use-bench';
import { verdictOn } from '../narration';
import { ToolIcon } from './tool-icon';
import type { Hand } from './use-hand';
import styles from './worktop.module.css';

interface RemarksProps {
  bench: Bench;
  hand: Hand;
  /** How the board is being played. `far` is by a finger, on a board too small to be hit. */
  means: 'pointer' | 'keys' | 'far';
}

function Trouble({ bench: { trouble, flush } }: { bench: Bench }): ReactNode {
  const { t } = useTranslation();
  const problemText = useProblemText();
  if (!trouble || trouble === 'wrong-phase') return null;
  if (isPassing(trouble)) return t('hashi.board.offline');
  if (trouble === 'illegal-bridge') return t('hashi.board.overtaken');
  return (
    <>
      {problemText(trouble)}{' '}
      <Button look="quiet" onClick={() => void flush()}>
        {t('hashi.board.sendAgain')}
      </Button>
    </>
  );
}

/** The line under the board: a refusal, what is wrong, or else how to go on. */
export function Remarks({ bench, hand, means }: RemarksProps): ReactNode {
  const { t } = useTranslation();
  const { layout, position, outcome, picked } = hand;
  const verdict = useMemo(() => verdictOn(t, layout, position), [t, layout, position]);
  const warning = outcome?.isRefusal ? outcome.text : !verdict?.isGood && !picked && verdict?.text;

  function advice(): string {
    if (picked) return t(`hashi.board.picked.${picked.tool}`);
    if (verdict) return verdict.text;
    if (hand.tool === 'mark') return t('hashi.board.tips.marking');
    if (bench.trouble) return '';
    if (means !== 'pointer') return t(`hashi.board.tips.${means}`);
    if (position.counts.some((count) => count > 0)) return '';
    return bench.canUndo ? t('hashi.board.tips.undo') : t('hashi.board.tips.pointer');
  }

  return (
    <div className={styles.remarks}>
      <Spoken role="status">
        <span key={outcome?.number}>{outcome?.text}</span>
      </Spoken>
      {warning ? (
        <p className={styles.warning}>
          <ToolIcon name="warning" />
          {warning}
        </p>
      ) : (
        <p>{advice()}</p>
      )}
      <p role="status" className={styles.trouble}>
        <Trouble bench={bench} />
      </p>
    </div>
  );
}
