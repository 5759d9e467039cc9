import type {
  DeviceAnswers,
  DeviceQuestion,
  DeviceReply,
} from '@reverse-hangman/shared/contracts/device';
import { ProblemError } from '@reverse-hangman/shared/problems';

let worker: Worker | undefined;

/** Asks the rules, which run in a worker. A refusal is thrown, as by the API. */
export function ask<Question extends DeviceQuestion>(
  question: Question,
): Promise<DeviceAnswers[Question['about']]> {
  const asked = (worker ??= new Worker(
    new URL('../../../worker/rules-worker.ts', import.meta.url),
    {
      type: 'module',
    },
  ));
  const { port1, port2 } = new MessageChannel();

  return new Promise((resolve, reject) => {
    function fail(): void {
      if (worker === asked) worker = undefined;
      asked.terminate();
      reject(new ProblemError('service-unavailable', 'The rules are not on this device.'));
    }
    asked.addEventListener('error', fail);
    port1.onmessage = ({ data }: MessageEvent<DeviceReply>) => {
      asked.removeEventListener('error', fail);
      port1.close();
      if ('answer' in data) resolve(data.answer as DeviceAnswers[Question['about']]);
      else reject(new ProblemError(data.refusal.code, data.refusal.detail, data.refusal));
    };
    asked.postMessage(question, [port2]);
  });
}
