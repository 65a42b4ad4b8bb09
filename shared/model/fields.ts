import type { FieldSpec } from './field-types.js';

export const NOTICE_TYPES = ['planning', 'call', 'change', 'cancellation', 'award', 'contract'] as const;
export const PROCEDURES = [
  'open',
  'restricted',
  'negotiated',
  'negotiated-without-call',
  'competitive-dialogue',
  'direct',
  'other',
] as const;
export const CONTRACT_TYPES = ['works', 'supplies', 'services'] as const;
const LOT_OUTCOMES = ['awarded', 'unsuccessful'] as const;

/** The field registry: every fact of a notice, under the name that a dictionary's `fields` give it. */
// biome-ignore format: two or three lines for each field read as a table
export const FIELDS = {
  type: { scope: 'notice', path: 'type', type: 'choice', values: NOTICE_TYPES, title: 'Type of notice', csv: 'type',
    meaning: 'What the notice announces. A result with no lot awarded is a `cancellation`', senses: ['noticeType', 'status'], shares: true },
  reference: { scope: 'notice', path: 'reference', type: 'code', title: 'Reference', csv: 'reference',
    meaning: "The notice's number, or else the buyer's file number", senses: ['noticeNumber', 'fileNumber', 'contractNumber'] },
  procedureId: { scope: 'notice', path: 'procedureId', type: 'code', title: 'Procedure ID', csv: 'procedure_id', ocds: 'tender.procedureId',
    meaning: 'What the notices of one procedure share, such as a file number', senses: ['fileNumber', 'noticeNumber'], shares: true },
  refersTo: { scope: 'notice', path: 'refersTo', type: 'code', many: true, title: 'Earlier notice', csv: 'refers_to',
    meaning: 'The numbers of the earlier notices that it names', senses: ['earlierNotice'] },
  title: { scope: 'notice', path: 'title', type: 'text', title: 'Title', csv: 'title', ocds: 'tender.title',
    meaning: 'The name of the purchase' },
  description: { scope: 'notice', path: 'description', type: 'prose', title: 'Description', csv: 'description', ocds: 'tender.description',
    meaning: 'A summary of what is bought', shares: true },
  buyer: { scope: 'notice', path: 'buyers', type: 'party', many: true, title: 'Buyer', csv: 'buyer',
    meaning: 'Who buys', senses: ['buyer', 'relatedBody'] },
  publishedOn: { scope: 'notice', path: 'publishedOn', type: 'date', title: 'Published on', csv: 'published_on',
    meaning: 'The day of publication, which is not that of dispatch' },
  opensOn: { scope: 'notice', path: 'opensOn', type: 'date', title: 'Open from', csv: 'opens_on', ocds: 'tender.tenderPeriod.startDate',
    meaning: 'The first day on which tenders are accepted', shares: true },
  deadline: { scope: 'notice', path: 'deadline', type: 'dateTime', title: 'Deadline', csv: 'deadline', ocds: 'tender.tenderPeriod.endDate',
    meaning: 'Until when tenders or requests to participate are accepted' },
  bidOpening: { scope: 'notice', path: 'bidOpening', type: 'dateTime', title: 'Opening of tenders', csv: 'bid_opening', ocds: 'tender.bidOpening.date',
    meaning: 'When the tenders are opened', shares: true },
  procedure: { scope: 'notice', path: 'procedure', type: 'choice', values: PROCEDURES, title: 'Procedure', csv: 'procedure', ocds: 'tender.procurementMethodDetails',
    meaning: 'The procurement method' },
  contractType: { scope: 'notice', path: 'contractType', type: 'choice', values: CONTRACT_TYPES, title: 'Type of contract', csv: 'contract_type',
    meaning: 'What kind of thing is bought' },
  cpv: { scope: 'notice', path: 'cpv', type: 'cpv', many: true, title: 'CPV code', csv: 'cpv',
    meaning: 'Each CPV code once, as eight digits' },
  nuts: { scope: 'notice', path: 'nuts', type: 'nuts', many: true, title: 'NUTS code', csv: 'nuts', ocds: 'tender.nuts',
    meaning: 'The regions where the contract is performed', senses: ['nuts', 'place'] },
  framework: { scope: 'notice', path: 'framework', type: 'boolean', title: 'Framework agreement', csv: 'framework', ocds: 'tender.techniques.hasFrameworkAgreement',
    meaning: 'Whether it sets up a framework agreement', shares: true },
  euFunded: { scope: 'notice', path: 'euFunded', type: 'boolean', title: 'EU funding', csv: 'eu_funded', ocds: 'tender.euFunded',
    meaning: 'Whether EU funds pay for any of it' },
  duration: { scope: 'notice', path: 'duration', type: 'duration', title: 'Duration', csv: 'duration', ocds: 'tender.contractPeriod.duration',
    meaning: 'The length of the contract, where all lots have the same' },
  estimatedValue: { scope: 'notice', path: 'estimatedValue', type: 'amount', title: 'Estimated value', csv: 'estimated', ocds: 'tender.value',
    meaning: 'The estimate or budget of the whole purchase' },
  finalValue: { scope: 'notice', path: 'finalValue', type: 'amount', title: 'Final value', csv: 'final', ocds: 'tender.finalValue',
    meaning: 'The total of all awards, as the notice prints it' },
  documents: { scope: 'notice', path: 'documents', type: 'link', many: true, title: 'Document', csv: 'document',
    meaning: 'Links to the tender documents' },

  lotId: { scope: 'lot', path: 'id', type: 'code', from: 'lot', title: 'Lot', ocds: 'id',
    meaning: "The lot's number" },
  lotTitle: { scope: 'lot', path: 'title', type: 'text', title: 'Title of the lot', csv: 'lot_title', ocds: 'title',
    meaning: "The lot's name" },
  lotValue: { scope: 'lot', path: 'estimatedValue', type: 'amount', title: 'Estimate of the lot', csv: 'lot_estimated', ocds: 'value',
    meaning: "The lot's estimate" },
  lotOutcome: { scope: 'lot', path: 'outcome', type: 'choice', values: LOT_OUTCOMES, title: 'Outcome of the lot', csv: 'lot_outcome',
    meaning: 'Whether the lot found a winner', senses: ['status'] },

  lot: { scope: 'award', path: 'lot', type: 'code', title: 'Lot', csv: 'lot',
    meaning: 'The number of the lot that is awarded' },
  supplier: { scope: 'award', path: 'suppliers', type: 'party', many: true, title: 'Supplier', csv: 'supplier',
    meaning: 'Who won. Joint winners share one award' },
  contractId: { scope: 'award', path: 'contractId', type: 'code', title: 'Contract ID', csv: 'contract_id', ocds: 'contractId',
    meaning: "The contract's number", senses: ['contractNumber'], shares: true },
  awardDate: { scope: 'award', path: 'date', type: 'date', title: 'Awarded on', csv: 'award_date', ocds: 'date',
    meaning: 'The day of the award or the contract' },
  bids: { scope: 'award', path: 'bids', type: 'count', title: 'Number of bids', csv: 'bids',
    meaning: 'How many tenders came in' },
  awardValue: { scope: 'award', path: 'value', type: 'amount', title: 'Award value', csv: 'award', ocds: 'value',
    meaning: 'The price' },

  bidder: { scope: 'bidder', path: 'name', type: 'party', title: 'Bidder', csv: 'other_bidder',
    meaning: 'Who took part. One whose bid won becomes a supplier, and the others are listed here', senses: ['bidder', 'loser'] },
  bidLot: { scope: 'bidder', path: 'lot', type: 'code', from: 'lot', title: 'Lot', csv: 'other_bid_lots',
    meaning: 'The number of the lot that the bid is for' },
  bidValue: { scope: 'bidder', path: 'value', type: 'amount', title: 'Price of the bid', csv: 'other_bid',
    meaning: 'The price that was offered' },

  criterion: { scope: 'criterion', path: 'name', type: 'text', title: 'Award criterion', csv: 'criteria',
    meaning: 'The name of one criterion, or a list of them with their weights', senses: ['criterion', 'criteria'] },
  weight: { scope: 'criterion', path: 'weight', type: 'number', title: 'Weight', csv: 'criteria_weights',
    meaning: 'Its weight. With no name beside it, the label is the name' },

  id: { scope: 'party', path: 'id', type: 'organisationId', title: 'ID', csv: 'ids',
    meaning: 'The registration number of the party just above it', senses: ['id', 'buyerId', 'supplierId'] },
  locality: { scope: 'party', path: 'address.locality', type: 'text', title: 'Town', csv: 'localities', ocds: 'address.locality',
    meaning: "That party's town" },
  postalCode: { scope: 'party', path: 'address.postalCode', type: 'code', title: 'Postal code', csv: 'postal_codes', ocds: 'address.postalCode',
    meaning: "That party's postal code" },
  country: { scope: 'party', path: 'address.country', type: 'country', title: 'Country', csv: 'countries', ocds: 'address.countryName',
    meaning: "That party's country, as two letters" },
} as const satisfies Record<string, FieldSpec>;

/** What else a key can mean. These are no facts of their own, and complete or correct a fact nearby. */
export const QUALIFIERS = {
  buyerId: { title: 'Buyer ID', meaning: "The buyer's id, where it stands before the name or far from it" },
  supplierId: { title: 'Supplier ID', meaning: "A supplier's id, where it stands before the name or far from it" },
  address: {
    title: 'Address of the party above it',
    meaning: 'A whole address, which gives the town and the postal code',
  },
  deadlineTime: {
    title: 'Time of the deadline',
    meaning: "The deadline's time, where it is the next pair after the date",
  },
  currency: { title: 'Currency of the amount beside it', meaning: "A page's only currency holds for all its amounts" },
  vat: { title: 'VAT of the amount beside it', meaning: 'Whether that amount includes VAT' },
  bidOutcome: {
    title: 'Outcome of the bid',
    meaning: 'Whether the bidder or supplier beside it won, as words or as yes or no',
  },
  rank: {
    title: 'Rank of the bid',
    meaning: 'The place of the bidder or supplier beside it. Only the first can have won',
  },
  correction: {
    title: 'Corrected value',
    meaning: 'In a change notice, the new deadline or total. The words just above it say which',
  },
  none: {
    title: 'Kept out of the notice',
    meaning: 'An exception to a wider entry. It also keeps `learn` from mapping the key',
  },
} as const;

export type FieldName = keyof typeof FIELDS;
