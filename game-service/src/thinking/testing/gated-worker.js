/** Keeps its thread busy for as long as the task's gate is shut. */
export default function think({ question: { task } }) {
  if (task.gate) Atomics.wait(task.gate, 0, 0);
  return { done: true };
}

export const thinkAtLowPriority = think;
