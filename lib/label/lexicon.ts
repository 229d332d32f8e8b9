import { JsonTable, type JsonTableData } from "../model/json-table.js";
import { mapped, NONE } from "../record/lists.js";
import { Choice, type ViewDefinition } from "../svm/choice.js";
import { combine, hashText } from "../text/hash.js";
import { interned } from "../text/intern.js";

export interface LexiconData {
  /** Label names, and StoredLabels. */
  labels: JsonTableData;
  /** `lemma.pos`, and StoredEntries. */
  entries: JsonTableData;
  /** First words, and StoredPatterns, longest first. */
  patterns: JsonTableData;
  /** Roles open to every label, such as PropBank's modifiers. One with a `base` needs the label to have that role. */
  commonRoles: StoredRole[];
  /** The roles of a label that the lexicon lacks. */
  guessedRoles: StoredRole[];
  /** Whether a label also has weights of its own, shared by the words that have it. */
  sharesByLabel: boolean;
}

/** `columns` are the shared weights of the role's name and kinds. */
export type StoredRole = [name: string, description: string, core: 0 | 1, columns: number[], base?: string];
/** `null` marks a label that is roleless, such as an auxiliary's. */
export type StoredLabel = [description: string, columns: number[], roles?: StoredRole[] | null];
/** The entry's labels, likeliest first, and how many examples it had in running text. */
export type StoredEntry = [labels: number[], count: number];
export type StoredPattern = [entry: number, ...furtherWords: string[]];

/** The first shared columns of a label choice stand for the candidates' ranks. */
export const RANK_COLUMNS = 4;
/** Role class 0: the candidate is no argument. */
export const NO_ROLE = 0;

export interface RoleType {
  name: string;
  code: number;
  description: string;
  core: boolean;
  /** For a continuation or reference, the role that it continues or refers to. */
  base: string | undefined;
  /** Its shared weights. */
  columns: number[];
}

function roleTypeOf(stored: StoredRole): RoleType {
  const { 0: name, 1: description, 2: core, 3: columns, 4: base } = stored;
  return { name, code: hashText(name), description, core: core === 1, base, columns };
}

const NO_COLUMNS: number[] = [];

export class LabelType {
  readonly code: number;
  /** The names of its core roles, as one number. */
  readonly roleList: number;
  private readonly ownRoles: RoleType[];
  private roleTypes: RoleType[] | undefined = undefined;
  private choice: Choice | undefined = undefined;

  constructor(
    readonly name: string,
    readonly description: string,
    readonly columns: number[],
    ownRoles: readonly StoredRole[],
    private readonly commonRoles: readonly RoleType[],
    /** No roles are sought for it, though given ones are still named. */
    readonly isRoleless = false,
  ) {
    this.code = hashText(name);
    this.ownRoles = mapped(ownRoles, roleTypeOf);
    this.roleList = this.ownRoles.reduce((list, { code, core }) => (core ? combine(list, code) : list), 0);
  }

  /** Role class n is `roles[n - 1]`. */
  get roles(): RoleType[] {
    this.roleTypes ??= this.allRoles();
    return this.roleTypes;
  }

  get roleChoice(): Choice {
    this.choice ??= this.choiceOfRoles();
    return this.choice;
  }

  private allRoles(): RoleType[] {
    const roles = this.ownRoles.concat(this.commonRoles);
    return roles.filter(
      ({ base }, index) => index < this.ownRoles.length || !base || roles.some(({ name }) => name === base),
    );
  }

  /** A role's score is a sum: weights for this label alone, and weights shared with like roles of other labels. */
  private choiceOfRoles(): Choice {
    const noRole = [NO_COLUMNS];
    return new Choice(this.name, this.roles.length + 1, [
      { salt: this.code, part: "specific", columnsOf: noRole.concat(mapped(this.ownRoles, (_, index) => [index])) },
      { salt: 0, part: "general", columnsOf: noRole.concat(mapped(this.roles, ({ columns }) => columns)) },
    ]);
  }
}

/** For each label, weights of its own that all its words share. */
export function viewsByLabel(labels: LabelType[]): ViewDefinition[] {
  return labels.map((label) => ({
    salt: label.code,
    part: "general",
    columnsOf: labels.map((other) => (other === label ? [0] : NO_COLUMNS)),
  }));
}

/** A word or phrase in one part of speech, with the labels that it can have. */
export class Entry {
  readonly code: number;
  readonly posCode: number;
  private labelTypes: LabelType[] | undefined = undefined;
  private choice: Choice | undefined = undefined;

  constructor(
    readonly lemma: string,
    readonly pos: string,
    readonly count: number,
    private readonly findLabels: () => LabelType[],
    private readonly sharesByLabel = false,
  ) {
    this.code = hashText(entryKey(lemma, pos));
    this.posCode = hashText(pos);
  }

  get labels(): LabelType[] {
    this.labelTypes ??= this.findLabels();
    return this.labelTypes;
  }

  get labelChoice(): Choice {
    this.choice ??= this.choiceOfLabels();
    return this.choice;
  }

  private choiceOfLabels(): Choice {
    const { labels } = this;
    const views: ViewDefinition[] = [
      { salt: this.code, columnsOf: labels.map((_, rank) => [rank]) },
      {
        salt: 0,
        part: "general",
        columnsOf: labels.map(({ columns }, rank) => [Math.min(rank, RANK_COLUMNS - 1), ...columns]),
      },
    ];
    if (this.sharesByLabel) views.push(...viewsByLabel(labels));
    return new Choice(entryKey(this.lemma, this.pos), labels.length, views);
  }
}

export interface Pattern {
  /** The entry's place in the lexicon. */
  entry: number;
  isVerb: boolean;
  /** Their hashes. */
  furtherWords: number[];
}

export const entryKey = (lemma: string, pos: string): string => `${lemma}.${pos}`;

/** A layer's labels, and the words that have them. */
export class Lexicon {
  readonly labels: JsonTable<StoredLabel, LabelType>;
  readonly entries: JsonTable<StoredEntry, Entry>;
  /** By first word. */
  readonly patterns: JsonTable<StoredPattern[], Pattern[]>;
  private readonly commonRoles: RoleType[];

  constructor(private readonly data: LexiconData) {
    this.commonRoles = mapped(data.commonRoles, roleTypeOf);
    this.labels = new JsonTable(
      data.labels,
      (name, { 0: description, 1: columns, 2: roles }) =>
        new LabelType(name, description, columns, roles ?? NONE, this.commonRoles, roles === null),
    );
    this.entries = new JsonTable(data.entries, (key, { 0: labels, 1: count }) => {
      const dot = key.lastIndexOf(".");
      const findLabels = (): LabelType[] => mapped(labels, (label) => this.labels.at(label));
      return new Entry(key.slice(0, dot), interned(key.slice(dot + 1)), count, findLabels, data.sharesByLabel);
    });
    this.patterns = new JsonTable(data.patterns, (_word, patterns) =>
      mapped(patterns, (stored) => this.patternOf(stored)),
    );
  }

  private patternOf(stored: StoredPattern): Pattern {
    const entry = stored[0];
    const furtherWords = mapped(stored.slice(1) as string[], hashText);
    return { entry, isVerb: furtherWords.length > 0 && this.entries.keys.at(entry).endsWith(".v"), furtherWords };
  }

  /** The label of that name, or a stand-in for one that the lexicon lacks. */
  label(name: string): LabelType {
    return this.labels.get(name) ?? new LabelType(name, "", [], this.data.guessedRoles, this.commonRoles);
  }

  entry(lemma: string, pos: string): Entry | undefined {
    return this.entries.get(entryKey(lemma, pos));
  }
}
