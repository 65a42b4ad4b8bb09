import * as z from 'zod';
import { NOTICE_TYPES } from '../../model/fields.js';
import { REASONS } from '../procedures/groups.js';
import { STATUSES } from '../procedures/status.js';

// What lists and views give. The API's description is made from these, and null means unknown.

const text = z.string().nullable();
const day = z.iso.date().nullable();
const money = z
  .object({ amount: z.number(), currency: z.string(), euros: z.number().nullable().describe('Where a rate is known') })
  .nullable();
const party = z.object({ name: z.string(), organisation: text });

export const noticeItem = z.object({
  id: z.string(),
  source: z.string(),
  procedure: z.string().describe("Its procedure's id"),
  type: z.enum(NOTICE_TYPES),
  status: z.enum(STATUSES).describe('Of its procedure'),
  title: text,
  reference: text,
  country: text,
  publishedOn: day.describe('Or else the day of its last award'),
  deadline: text,
  cpv: z.array(z.string()),
  buyer: party.nullable(),
  suppliers: z.array(z.string()),
  value: money.describe('The total that was awarded, or else the estimate'),
  isEstimate: z.boolean(),
  isCopy: z.boolean().describe('It publishes another notice again'),
});

export const procedureItem = z.object({
  id: z.string(),
  status: z.enum(STATUSES),
  title: text,
  country: text,
  sources: z.array(z.string()),
  noticeCount: z.int(),
  firstDay: day,
  lastDay: day,
  deadline: text,
  cpv: z.array(z.string()),
  buyer: party.nullable(),
  estimated: money,
  awarded: money,
});

export const awardItem = z.object({
  procedure: z.string(),
  notice: z.string(),
  source: z.string(),
  title: text,
  day,
  lot: text,
  bids: z.int().nullable(),
  buyer: party.nullable(),
  suppliers: z.array(party),
  value: money,
  sharesValue: z.boolean().describe("Its value is part of another award's, and is given there"),
  share: money.describe("Each winner's equal share, where several share one price"),
});

const change = z.object({ field: z.string(), before: text, after: text });
const step = noticeItem.extend({ changes: z.array(change), joinedBy: z.array(z.enum(REASONS)) });

export const procedureDetail = procedureItem.extend({
  description: text,
  timeline: z.array(step).describe('Its notices, in order'),
  awards: z.array(awardItem),
});

export const organisationItem = z.object({
  id: z.string(),
  name: z.string(),
  country: text,
  nationalId: text,
  asBuyer: z.int().describe('In how many procedures'),
  asSupplier: z.int().describe('In how many awards'),
  asOtherBidder: z.int(),
});

const totals = z.array(z.object({ amount: z.number(), currency: z.string() }));

export const organisationDetail = organisationItem.extend({
  names: z.array(z.string()).describe('As notices print them'),
  won: totals.describe('Its equal shares of its awards, in each currency'),
  awarded: totals.describe('What it awarded as the first buyer, in each currency'),
});

export type Amount = z.infer<typeof money>;
export type NamedParty = z.infer<typeof party>;
export type NoticeItem = z.infer<typeof noticeItem>;
export type ProcedureItem = z.infer<typeof procedureItem>;
export type ProcedureDetail = z.infer<typeof procedureDetail>;
export type AwardItem = z.infer<typeof awardItem>;
export type OrganisationItem = z.infer<typeof organisationItem>;
export type OrganisationDetail = z.infer<typeof organisationDetail>;
