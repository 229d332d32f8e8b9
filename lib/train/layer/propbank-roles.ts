/** PropBank's roles that belong to no one roleset, in plain words. */
export const MODIFIERS: Record<string, string> = {
  "ARGM-TMP": "when",
  "ARGM-LOC": "where",
  "ARGM-MNR": "how",
  "ARGM-CAU": "why: the cause",
  "ARGM-PRP": "why: the purpose",
  "ARGM-NEG": "negation",
  "ARGM-MOD": "modal verb",
  "ARGM-ADV": "adverbial",
  "ARGM-ADJ": "modifier of a noun",
  "ARGM-DIS": "discourse marker",
  "ARGM-DIR": "direction",
  "ARGM-EXT": "extent",
  "ARGM-GOL": "goal or beneficiary",
  "ARGM-COM": "with whom",
  "ARGM-PRD": "secondary predicate",
  "ARGM-REC": "reciprocal",
  "ARGM-LVB": "light verb",
  "ARGM-PRR": "the noun that carries a light verb's meaning",
  "ARGM-CXN": "part of a comparative construction",
};

/** The roles of a verb that no lexicon has. */
export const GUESSED_ROLES: Record<string, string> = {
  ARG0: "agent",
  ARG1: "thing affected",
  ARG2: "instrument, beneficiary or attribute",
};

/** The role that a continuation (`C-`) or reference (`R-`) belongs to. */
export const baseRoleOf = (name: string): string | undefined => (/^[CR]-/.test(name) ? name.slice(2) : undefined);

export const isCommonRole = (name: string): boolean => /^(?:ARGM-|[CR]-ARG|ARGA$|ARG\d-)/.test(name);

/** The shared weights that make up a common role: "LOC" and "R-" for R-ARGM-LOC. */
export function kindsOfCommonRole(name: string): string[] {
  const base = baseRoleOf(name);
  return base === undefined ? [name.replace("ARGM-", "")] : [...kindsOfCommonRole(base), name.slice(0, 2)];
}

export function describeCommonRole(name: string): string {
  const base = baseRoleOf(name);
  if (base === undefined) return MODIFIERS[name] ?? "";
  return name.startsWith("C-") ? `continues ${base}` : `refers to ${base}`;
}
