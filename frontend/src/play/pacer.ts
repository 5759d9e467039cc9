export interface Pacer<Step> {
  /** The newest step, shown or not. */
  latest: () => Step;
  /** Shows the first step at once, unless others are waiting. Old news is ignored. */
  add: (steps: readonly Step[]) => void;
  /** As `add`, but a step with the newest version takes that step's place. */
  revise: (step: Step) => void;
  /** Shows the step that is waiting, without the rest of the pause. */
  next: () => void;
  skip: () => void;
}

interface PacerOptions<Step> {
  first: Step;
  /** How long a step stays up when another is waiting, in milliseconds. */
  pauseAfter: (step: Step) => number;
  show: (step: Step, more: boolean) => void;
}

/** Spreads moves that arrived in one answer over time, so that a person can follow them. */
export function createPacer<Step extends { version: number }>({
  first,
  pauseAfter,
  show,
}: PacerOptions<Step>): Pacer<Step> {
  let latest = first;
  let waiting: Step[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function advance(): void {
    const step = waiting.shift();
    if (!step) return;
    timer = waiting.length > 0 ? setTimeout(advance, pauseAfter(step)) : undefined;
    show(step, waiting.length > 0);
  }

  function next(): void {
    clearTimeout(timer);
    advance();
  }

  function add(steps: readonly Step[]): void {
    waiting.push(...steps.filter((step) => step.version > latest.version));
    latest = waiting.at(-1) ?? latest;
    if (timer === undefined) advance();
  }

  return {
    latest: () => latest,
    add,
    revise(step) {
      if (step.version === latest.version) waiting = [...waiting.slice(0, -1), step];
      add([step]);
    },
    next,
    skip() {
      waiting = waiting.slice(-1);
      next();
    },
  };
}
