import type { Signal } from '../../extraction/pair/piece.js';
import { percent } from '../../model/wording.js';
import { describeMeaning, describeRule, factTitle, type KeyNamer, plainKey, quoted } from './names.js';
import type { Explanation, PairView, PieceView } from './view.js';

/** One line of an answer to "why?". The browser and the terminal show the same ones. */
export interface Reason {
  topic: string;
  text: string;
}

const SHOWN_SIGNALS = 8;

const reason = (topic: string, text: string | false | undefined): Reason[] => (text ? [{ topic, text }] : []);

function matchReason({ match }: PieceView, { thresholds }: Explanation): string {
  if (!match) return 'Not in the dictionary. Its place and look on the page make it a label.';
  const variant = `variant ${quoted(match.variant)} of the key ${match.key}`;
  return match.similarity === 1
    ? `Matches the ${variant} (similarity 100%).`
    : `Close to the ${variant} (similarity ${percent(match.similarity)}, ${percent(thresholds.label)} needed).`;
}

const pathScore = (similarity: number, { thresholds }: Explanation): string =>
  `path similarity ${percent(similarity)}, ${percent(thresholds.path)} needed`;

function valueReason({ valuePieces: [first = -1] }: PairView, view: Explanation): string {
  const similarity = view.pieces[first]?.pathSimilarity;
  return similarity === undefined
    ? 'It stands in the column under this label.'
    : `It follows the label (${pathScore(similarity, view)}).`;
}

/** Calls each key by its label on this page. */
export const keyNamer =
  ({ pairs, customFields }: Explanation): KeyNamer =>
  (key) =>
    pairs.find((pair) => pair.key === key && pair.label)?.label ?? plainKey(key, customFields);

export function pairReasons(pair: PairView, view: Explanation): Reason[] {
  if (pair.added) return [...reason('Page', pair.page), ...reason('Place', pair.locator)];
  const label = view.pieces[pair.labelPiece ?? -1];
  const rule = view.rules[pair.rule ?? -1];
  const nameOf = keyNamer(view);
  const subject = pair.label ? 'this label' : quoted(nameOf(pair.key));
  const meaning =
    pair.meaning &&
    `${describeMeaning(pair.meaning, view.customFields, nameOf)}, as the dictionary says for ${rule ? 'this rule' : subject}.`;
  const { score } = pair.meaning ?? {};
  const why = pair.meaning?.why?.replace(/near a (\w+)/g, (_, field) => `near ${factTitle(field)}`);
  return [
    ...reason('Label', label && matchReason(label, view)),
    ...reason('Value', label && valueReason(pair, view)),
    ...reason(`Rule ${(pair.rule ?? 0) + 1}`, rule && `${describeRule(rule, nameOf)}.`),
    ...reason('Meaning', meaning ?? 'None yet. It is kept as a pair, and fills no field.'),
    ...reason('Confidence', score !== undefined && `${percent(score)}${why ? ` (${why})` : ''}.`),
    ...view.warnings.flatMap((warning) =>
      reason('Doubt', view.pairs[warning.pair ?? -1] === pair && `${warning.message}.`),
    ),
    ...reason('Section', pair.section.join(' › ')),
    ...reason('Page', pair.page),
    ...reason('Place', pair.locator),
  ];
}

function unpairedReason({ pathSimilarity, ending = [] }: PieceView, view: Explanation): string {
  if (pathSimilarity === undefined) return 'It is no label, and no label stands before it.';
  const weights = ranked(ending)
    .map(({ name, weight }) => `${signed(weight)} ${name}`)
    .join('; ');
  return pathSimilarity < view.thresholds.path
    ? `It is too far from the label before it (${pathScore(pathSimilarity, view)}).`
    : `The value of the label before it had already ended${weights ? ` (${weights})` : ''}.`;
}

/** For a piece that is in no pair. */
export function pieceReasons(piece: PieceView, view: Explanation): Reason[] {
  switch (piece.role) {
    case 'unpaired':
      return reason('Why', unpairedReason(piece, view));
    case 'ignored':
      return reason('Why', 'The dictionary lists this text as neither a label nor a value.');
    case 'outside':
      return reason('Why', 'It is a menu or a footer, a rule leaves it out, or it lies beyond the notice itself.');
    default:
      return [
        ...reason('Why', 'It is a label with no value of its own.'),
        ...reason('Label', matchReason(piece, view)),
      ];
  }
}

/** The strongest first, and the many weak ones as one. */
function ranked(signals: Signal[]): Signal[] {
  const sorted = signals.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  const weak = sorted.slice(SHOWN_SIGNALS);
  if (weak.length < 2) return sorted;
  return [...sorted.slice(0, SHOWN_SIGNALS), { name: `${weak.length} weaker signals`, weight: totalWeight(weak) }];
}

export const rankedSignals = ({ signals = [] }: PieceView): Signal[] => ranked(signals);

export const signed = (weight: number): string => `${weight < 0 ? '−' : '+'}${Math.abs(weight).toFixed(1)}`;

export const totalWeight = (signals: Signal[]): number => signals.reduce((sum, { weight }) => sum + weight, 0);
