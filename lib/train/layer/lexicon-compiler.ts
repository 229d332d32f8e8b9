import {
  entryKey,
  type LexiconData,
  RANK_COLUMNS,
  type StoredEntry,
  type StoredLabel,
  type StoredPattern,
  type StoredRole,
} from "../../label/lexicon.js";
import { JsonTable } from "../../model/json-table.js";
import { RolemarkError } from "../../record/errors.js";
import type { Inventory, RoleDefinition } from "../../record/inventory.js";
import { MAX_COLUMNS } from "../../svm/choice.js";
import { tokenize } from "../../text/tokenize.js";
import { baseRoleOf } from "./propbank-roles.js";

/** Columns 0 and 1 are shared by all roles that are not core, and all that are. */
const FIRST_ROLE_COLUMN = 2;
const KINDS_PER_ROLE = 3;
const KINDS_PER_LABEL = 5;
const MAX_OWN_ROLES = 200;

/** What the training data adds to an inventory. */
export interface Usage {
  /** By entry key and label: the weighted number of examples. */
  labelCounts: Map<string, Map<string, number>>;
  /** By entry key: the number of examples in running text. */
  entryCounts: Map<string, number>;
  /** By `label role`: the number of examples. */
  roleCounts: Map<string, number>;
  /** Labels that take no roles, not even the common ones. */
  roleless: Set<string>;
  commonRoles: RoleDefinition[];
  guessedRoles: RoleDefinition[];
}

export function tally<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** Gives the commonest kinds a column each, and returns a function from kinds to their columns. */
function columnsFor(counts: Map<string, number>, first: number): (kinds: string[], most: number) => number[] {
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_COLUMNS - first);
  const columns = new Map(commonest.map(([kind], rank) => [kind, first + rank]));
  return (kinds, most) => [...new Set(kinds)].flatMap((kind) => columns.get(kind) ?? []).slice(0, most);
}

function roleCompiler({ labels }: Inventory, usage: Usage): (role: RoleDefinition) => StoredRole {
  const counts = new Map<string, number>();
  for (const label of labels) {
    for (const { name, kinds } of label.roles) {
      for (const kind of new Set([name, ...kinds]))
        tally(counts, kind, 1 + Math.sqrt(usage.roleCounts.get(`${label.name} ${name}`) ?? 0));
    }
  }
  // These have no weights but their shared ones.
  const essential = [...usage.commonRoles.flatMap(({ kinds }) => kinds), ...usage.guessedRoles.map(({ name }) => name)];
  for (const kind of essential) counts.set(kind, Number.MAX_SAFE_INTEGER);
  const columnsOf = columnsFor(counts, FIRST_ROLE_COLUMN);
  return ({ name, description, core, kinds }) => {
    const columns = [Number(core), ...columnsOf([name, ...kinds], KINDS_PER_ROLE)];
    const base = usage.commonRoles.length > 0 ? baseRoleOf(name) : undefined;
    return base === undefined
      ? [name, description, core ? 1 : 0, columns]
      : [name, description, core ? 1 : 0, columns, base];
  };
}

function tooMany(owner: string, count: number, what: string, most: number): RolemarkError {
  return new RolemarkError("too-many-labels", `${owner} has ${count} ${what}; a model can hold ${most}.`);
}

export function compileLexicon(inventory: Inventory, usage: Usage, sharesByLabel: boolean): LexiconData {
  const labelNumbers = new Map(inventory.labels.map(({ name }, index) => [name, index]));
  const labelsByEntry = new Map<string, Set<string>>();
  for (const { lemma, pos, label } of inventory.units) {
    const key = entryKey(lemma, pos);
    if (labelNumbers.has(label)) labelsByEntry.set(key, (labelsByEntry.get(key) ?? new Set<string>()).add(label));
  }

  const kindCounts = new Map<string, number>();
  const entries = new Map<string, StoredEntry>();
  for (const [key, names] of labelsByEntry) {
    if (names.size > MAX_COLUMNS) throw tooMany(key, names.size, "labels", MAX_COLUMNS);
    const countOf = (name: string): number => usage.labelCounts.get(key)?.get(name) ?? 0;
    const labels = [...names].sort((a, b) => countOf(b) - countOf(a)).map((name) => labelNumbers.get(name) as number);
    entries.set(key, [labels, usage.entryCounts.get(key) ?? 0]);
    for (const label of labels.length > 1 ? labels : [])
      for (const kind of inventory.labels[label].kinds) tally(kindCounts, kind);
  }

  const compileRole = roleCompiler(inventory, usage);
  const columnsOf = columnsFor(kindCounts, RANK_COLUMNS);
  const labels = inventory.labels.map(({ name, description, kinds, roles }): [string, StoredLabel] => {
    if (roles.length > MAX_OWN_ROLES) throw tooMany(name, roles.length, "roles", MAX_OWN_ROLES);
    const columns = columnsOf(kinds, KINDS_PER_LABEL);
    if (usage.roleless.has(name)) return [name, [description, columns, null]];
    return [name, roles.length > 0 ? [description, columns, roles.map(compileRole)] : [description, columns]];
  });

  const entryNumbers = new Map([...entries.keys()].map((key, index) => [key, index]));
  const patterns = new Map<string, StoredPattern[]>();
  for (const { lemma, pos, words } of inventory.units) {
    const entry = entryNumbers.get(entryKey(lemma, pos));
    const [first, ...further] = words.flatMap((word) => tokenize(word).map(({ start, end }) => word.slice(start, end)));
    if (entry === undefined || first === undefined) continue;
    const pattern: StoredPattern = [entry, ...further];
    const others = (patterns.get(first) ?? []).filter((other) => other.join() !== pattern.join());
    patterns.set(
      first,
      [...others, pattern].sort((a, b) => b.length - a.length),
    );
  }

  return {
    labels: JsonTable.compile(new Map(labels)),
    entries: JsonTable.compile(entries),
    patterns: JsonTable.compile(patterns),
    commonRoles: usage.commonRoles.map(compileRole),
    guessedRoles: usage.guessedRoles.map(compileRole),
    sharesByLabel,
  };
}
