import { joinPackage, splitPackage } from './package-lanes.js';
import type { Context, Delivery, Message } from './ports.js';
import { advanceLane } from './rerun-lane.js';
import { openRerun } from './rerun-open.js';
import { joinLanes, splitRun } from './rerun-plan.js';
import { runStep } from './step.js';

/**
 * Extracts archive files, with no request to the portal, and returns the id of the run that it worked on. The run's first
 * step splits it into lanes, which go on side by side, and its second joins them. A crawl does the same
 * for each large package.
 */
export async function rerunStage(message: Message, context: Context, delivery: Delivery): Promise<string> {
  if ('request' in message) return openRerun(message, context);
  await runStep(message, context, delivery, (step) => {
    const { lane, rerun, crawl } = step.state;
    if (lane) return advanceLane(step, lane);
    if (crawl) return rerun ? joinPackage(step, crawl) : splitPackage(step, crawl);
    return rerun?.lanes ? joinLanes(step) : splitRun(step);
  });
  return message.run;
}
