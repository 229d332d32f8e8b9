import type { SplitTemplates } from "../../label/chooser.js";
import type { LayerName } from "../../record/types.js";
import type { Fit } from "../../svm/fit.js";
import { templateList } from "../../svm/templates.js";

/** A layer's feature templates and training settings. The bundled ones were chosen on the dev sets. */
export interface Recipe {
  detector: Fit & { templates: string[] };
  chooser: Fit & { templates: SplitTemplates; sharesByLabel: boolean; contrastWeight?: number };
  filter: Fit & { templates: string[]; threshold: number };
  /** `threshold` is the least confidence of a role: near half the F1, where one more starts to lower it. */
  roles: Fit & { templates: SplitTemplates; threshold: number; sharpness: number };
}

const DETECTOR: Recipe["detector"] = {
  table: "hashed",
  cost: 0.03,
  passes: 6,
  maxBytes: 500_000,
  templates: templateList(`
    unit unit+self.tag pos+self.tag+words pos+self.tag+parent+familiarity label+pos pos+self.shape+self.tag
    unit+right.word unit+left.word unit+complement unit+attachment unit+words+lastTag pos+words+lastTag+right.tag
    pos+left.tag+right.tag pos+attachment+complement pos+passedOver unit+passedOver pos+words+lastPhrase source
  `),
};

const CHOOSER_GENERAL = templateList(`
  bias source source+familiarity pos+subcategorization self.tag+voice attachment complement+marker.word complement.supersense
  complement.coarse owner.coarse right.word left.tag I W preposition neighbourRegions nearbyTopics
`);
const CHOOSER_SPECIFIC = templateList(`
  source self.word+self.shape left.word right.word left2.word right2.word right.tag left.coarse right.coarse
  right.word+right2.tag governor.word owner.lemma complement.lemma H nearbyWords
`);
const CHOOSER = { general: CHOOSER_GENERAL, specific: [...CHOOSER_SPECIFIC, "dependents"] };

const FILTER = templateList(`
  path+pos shortPath+lemma kind+phraseType+distance+pos kind+crossing+level+phraseType descent+firstWord
  kind+lastTag+tagAfter+length kind+tagBefore+firstTag kind+sisters+phraseType
`);

const ROLES_GENERAL = templateList(`
  source+pos path+voice+marker descent+crossing+voice headWord headCluster+phraseType region+marker
  supersense+relation+marker marker+headWord extendedCategory+position+voice grammaticalRule argumentStructure
  distance+phraseType+position+pos relation+voice+clauseShape predicateTag+shortPath headTag+phraseType+position
  firstWord+phraseType firstTag+lastTag+kind+length wordBefore+kind wordAfter+kind tagBefore+tagAfter+phraseType+kind
  lastChild+phraseType+kind support+crossing+phraseType+position beforePredicate+shortPath promise+kind lead+kind
  between+phraseType+position+pos roleList+relation+voice roleList+marker+position labelKind+relation+marker
  taken+roleList+position previousRole+phraseType+position tagsBetween+phraseType+voice headCluster+marker+pos
  headTopic+relation+labelKind
`);
const ROLES_SPECIFIC = templateList(`
  kind+pos phraseType+position+voice shortPath+voice marker+phraseType relation+voice+clauseShape headWord
  headTopic+kind supersense+marker+position
`);

const ROLESET: Recipe = {
  detector: { ...DETECTOR, cost: 0.05, maxBytes: 300_000 },
  chooser: { cost: 0.025, passes: 10, maxBytes: 700_000, sharesByLabel: false, templates: CHOOSER },
  filter: { table: "hashed", cost: 0.05, passes: 4, maxBytes: 250_000, threshold: -0.62, templates: FILTER },
  roles: {
    table: "hashed",
    cost: 0.007,
    passes: 7,
    maxBytes: 3_000_000,
    threshold: 0.35,
    sharpness: 6,
    templates: { general: ROLES_GENERAL, specific: ROLES_SPECIFIC },
  },
};

const FRAME: Recipe = {
  detector: { ...DETECTOR, maxBytes: 300_000 },
  chooser: {
    cost: 0.015,
    passes: 7,
    maxBytes: 2_600_000,
    sharesByLabel: true,
    contrastWeight: 0.1,
    templates: {
      general: [...CHOOSER_GENERAL, ...templateList("dependents owner.fine right.fine left.fine")],
      specific: [...CHOOSER_SPECIFIC, "roleset"],
    },
  },
  filter: {
    table: "hashed",
    cost: 0.05,
    passes: 4,
    maxBytes: 500_000,
    threshold: -0.68,
    templates: [...FILTER, "frame+kind+pos", "propbankArgument+kind+pos"],
  },
  roles: {
    table: "hashed",
    cost: 0.012,
    passes: 5,
    maxBytes: 9_000_000,
    threshold: 0.3,
    sharpness: 3.5,
    templates: {
      general: [
        ...ROLES_GENERAL,
        ...templateList("propbankArgument+pos propbankArgument+marker+kind propbankArgument+diathesis"),
      ],
      specific: [
        ...ROLES_SPECIFIC,
        ...templateList(`
          source+kind propbankArgument+kind propbankArgument+roleset headCluster region firstWord headTag+kind
          lemma+kind+phraseType lemma+marker+position lemma+relation+clauseShape predicate+kind distance+position+phraseType
          taken+position previousRole+position
        `),
      ],
    },
  },
};

const SENSE: Recipe = {
  ...ROLESET,
  detector: { ...DETECTOR, maxBytes: 150_000 },
  chooser: {
    cost: 0.005,
    passes: 8,
    maxBytes: 3_200_000,
    sharesByLabel: false,
    templates: {
      general: [...CHOOSER_GENERAL, "dependents", "H", "P"],
      specific: CHOOSER_SPECIFIC.filter((name) => name !== "H"),
    },
  },
};

export const RECIPES: Record<LayerName, Recipe> = { frame: FRAME, roleset: ROLESET, sense: SENSE };
