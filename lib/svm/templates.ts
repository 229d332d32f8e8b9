import { RolemarkError } from "../record/errors.js";
import { hashText } from "../text/hash.js";
import type { FeatureList } from "./features.js";

const MAX_ATOMS = 4;

/** Numbers each name by its place, so that atoms can be written to an array by name. */
export function numbered<const Name extends string>(names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name, index) => [name, index])) as Record<Name, number>;
}

export function unknownTemplate(name: string): RolemarkError {
  return new RolemarkError(
    "model-too-new",
    `The model uses the feature template "${name}", which this release does not have. Upgrade Rolemark.`,
  );
}

/**
 * Feature templates, each a conjunction of up to four atoms and named by them: "path+voice".
 * A model stores these names, so it keeps its meaning when the bundled model's templates change.
 */
export class Templates {
  /** The atoms' values, which the caller fills in. One more place stays 0, for shorter templates. */
  readonly atoms: Int32Array;
  /** For each template its seed, then its atoms' places, a byte each. */
  private readonly program: Int32Array;

  constructor(
    readonly names: readonly string[],
    atomNames: readonly string[],
    atoms: Int32Array = new Int32Array(atomNames.length + 1),
  ) {
    this.atoms = atoms;
    this.program = new Int32Array(2 * names.length);
    for (const [index, name] of names.entries()) {
      const places = name === "bias" ? [] : name.split("+").map((atom) => atomNames.indexOf(atom));
      if (places.includes(-1) || places.length > MAX_ATOMS) throw unknownTemplate(name);
      while (places.length < MAX_ATOMS) places.push(atomNames.length);
      this.program.set([hashText(name), places.reduceRight((packed, place) => (packed << 8) | place)], 2 * index);
    }
  }

  addTo(features: FeatureList): void {
    features.reserve(this.names.length);
    const { atoms, program } = this;
    const { keys } = features;
    let length = features.length;
    for (let at = 0; at < program.length; at += 2) {
      const places = program[at + 1];
      keys[length++] =
        program[at] +
        Math.imul(atoms[places & 0xff], 0x9e3779b1) +
        Math.imul(atoms[(places >> 8) & 0xff], 0x85ebca6b) +
        Math.imul(atoms[(places >> 16) & 0xff], 0xc2b2ae35) +
        Math.imul(atoms[places >>> 24], 0x27d4eb2f);
    }
    features.length = length;
  }
}

/** Splits a block of template names at white space. */
export const templateList = (names: string): string[] => names.trim().split(/\s+/);

/** One thing that a template can ask about its subject. */
export interface Atom<Subject> {
  meaning: string;
  /** Whether related subjects, such as the candidates of one predicate, all have the same value. */
  isShared?: boolean;
  of(subject: Subject): number;
}

/** Templates over a table of atoms. Only the atoms that they name are computed. */
export class TableTemplates<Subject> {
  /** The shared atoms come first. */
  private readonly readers: ((subject: Subject) => number)[];
  private readonly sharedCount: number;
  private readonly templates: Templates;

  constructor(
    readonly names: readonly string[],
    table: Record<string, Atom<Subject>>,
  ) {
    const atomNames = [...new Set(names.flatMap((name) => name.split("+")))]
      .filter((name) => Object.hasOwn(table, name))
      .sort((a, b) => Number(!table[a].isShared) - Number(!table[b].isShared));
    this.readers = atomNames.map((name) => table[name].of);
    this.sharedCount = atomNames.filter((name) => table[name].isShared).length;
    this.templates = new Templates(names, atomNames);
  }

  /** `isRelated` says that the subject shares its shared atoms with the last one. */
  addTo(features: FeatureList, subject: Subject, isRelated = false): void {
    const { readers, templates } = this;
    const { atoms } = templates;
    for (let index = isRelated ? this.sharedCount : 0; index < readers.length; index++)
      atoms[index] = readers[index](subject);
    templates.addTo(features);
  }
}
