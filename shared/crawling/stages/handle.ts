import { discover } from './discover.js';
import { extractStage } from './extract.js';
import { fetchStage } from './fetch.js';
import { learnStage } from './learn.js';
import type { Context, Delivery, Message } from './ports.js';
import { rerunStage } from './rerun.js';

/** Gives a message to its stage, for an engine that runs all stages in one process. */
export async function handle(message: Message, context: Context, delivery: Delivery): Promise<void> {
  if (message.stage === 'rerun') await rerunStage(message, context, delivery);
  else if ('request' in message) await discover(message, context);
  else if (message.stage === 'fetch') await fetchStage(message, context, delivery);
  else if (message.stage === 'learn') await learnStage(message, context, delivery);
  else await extractStage(message, context, delivery);
}
