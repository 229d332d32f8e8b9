import { insertInOrder } from "../record/lists.js";
import type { Span } from "../record/types.js";
import { calibrated, logit } from "../svm/calibration.js";
import type { Candidate } from "./candidates.js";
import type { RoleType } from "./lexicon.js";

/** A role that a candidate may have, by the classifier's judgement of that candidate alone. */
export interface Option {
  candidate: Candidate;
  role: RoleType;
  probability: number;
}

export interface Argument extends Option {
  evidence: number[];
  confidence: number;
}

export interface DecodingRules {
  /** Whether a core role may appear twice. */
  freeRoles: boolean;
  /** The least confidence of a role that is kept. */
  threshold: number;
  /** Coefficients for an argument's `evidence`. */
  calibration: number[];
}

export const ROLE_CALIBRATION_PRIOR = [0, 1, 0, 0, 0, -1.5, 0, 0, 0, 0];

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

const isRelative = ({ candidate }: Option): boolean => candidate.node.label[0] === "W";
const startsEarlier = (a: Option, b: Option): boolean => a.candidate.start < b.candidate.start;

/** What bears on an option beyond its own probability: its rivals for the role and for the words, and what is taken. */
function evidenceFor(option: Option, options: readonly Option[], taken: readonly Option[]): number[] {
  const { candidate, role, probability } = option;
  let roleRival = 0;
  let spanRival = 0;
  let otherRoles = 0;
  let twin: Option | undefined;
  for (let at = 0; at < options.length; at++) {
    const other = options[at];
    if (other === option) continue;
    if (taken.includes(other)) twin ??= other.role === role ? other : undefined;
    else if (other.candidate === candidate) otherRoles += other.probability;
    else if (overlap(other.candidate, candidate)) spanRival = Math.max(spanRival, other.probability);
    else if (other.role === role) roleRival = Math.max(roleRival, other.probability);
  }
  const core = role.core ? 1 : 0;
  // A role comes twice when the predicate parts it, or when a relative pronoun takes it up.
  const isSplit = twin && (twin.candidate.side !== candidate.side || isRelative(twin) || isRelative(option));
  return [
    1,
    logit(probability),
    roleRival,
    spanRival,
    otherRoles,
    twin ? core : 0,
    twin ? 1 - core : 0,
    isSplit ? 1 : 0,
    core,
    Math.min(2, Math.max(-2, candidate.promise)),
  ];
}

function clashes({ candidate, role }: Option, taken: readonly Option[], freeRoles: boolean): boolean {
  const isUnique = !freeRoles && role.core && !role.base;
  for (let at = 0; at < taken.length; at++) {
    if (overlap(taken[at].candidate, candidate) || (isUnique && taken[at].role === role)) return true;
  }
  return false;
}

/** Whether a continuation follows its role, and a reference has one to refer to. */
function hasBase({ role, candidate }: Option, taken: readonly Option[]): boolean {
  const isContinuation = role.name.startsWith("C-");
  return taken.some(
    (other) => other.role.name === role.base && !(isContinuation && other.candidate.start > candidate.start),
  );
}

/** Takes options, which come likeliest first, each if it fits with those before it. `onWeighed` sees all that fit. */
export function decode(
  options: readonly Option[],
  rules: DecodingRules,
  onWeighed?: (argument: Argument) => void,
): Argument[] {
  const taken: Option[] = [];
  const found: Argument[] = [];
  for (let at = 0; at < options.length; at++) {
    const option = options[at];
    if (clashes(option, taken, rules.freeRoles)) continue;
    const { candidate, role, probability } = option;
    const evidence = evidenceFor(option, options, taken);
    const argument = { candidate, role, probability, evidence, confidence: calibrated(rules.calibration, evidence) };
    onWeighed?.(argument);
    if (argument.confidence < rules.threshold) continue;
    taken.push(option);
    insertInOrder(found, argument, startsEarlier);
  }
  for (let at = found.length - 1; at >= 0; at--)
    if (found[at].role.base && !hasBase(found[at], taken)) found.splice(at, 1);
  return found;
}
