import * as z from 'zod';
import { fold } from './text.js';

/** Words that a person typed into a dictionary. YAML reads a bare 2024 as a number, but they mean the text. */
export const wordsSchema = z
  .union([z.string(), z.number().transform(String)], 'expected a text')
  .refine((text) => fold(text) !== '', 'expected at least one letter or digit');
