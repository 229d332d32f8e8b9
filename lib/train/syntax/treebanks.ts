import { join } from "node:path";
import { readTreebank } from "../../corpus/treebank.js";
import { fingerprint } from "../../corpus/words.js";
import { type Random, seededRandom } from "../../svm/random.js";
import type { BracketedTree } from "../../syntax/brackets.js";
import { phrase } from "../../syntax/heads.js";
import { TreeNode } from "../../syntax/tree.js";

/** The web treebank comes first: source 0's conventions are the ones that the model follows. */
const TREEBANKS = ["ewt-trees", "masc-trees", "gum-trees"];
export const FOLDS = 4;
/** Neighbouring sentences share their words, so they are held out together. */
const BLOCK_LENGTH = 100;
const CASUAL_SHARE = 0.05;
const AUXILIARY = /^(?:is|are|am|has|have|does|do|'\w+)$/i;

export interface TreebankSentence extends BracketedTree {
  source: number;
  fold: number;
  /** The letters of the sentence, or of the one that it is a variant of. */
  print: string;
}

function withoutToken(node: TreeNode, token: number): TreeNode {
  if (node.isLeaf) return TreeNode.leaf(node.label, node.start);
  return phrase(
    node.label,
    node.children.filter((child) => child.start < token).map((child) => withoutToken(child, token)),
  );
}

/** The sentence as typed in haste, or as transcribed: no capitals, no full stop. */
function casual(sentence: TreebankSentence): TreebankSentence {
  const length = sentence.words.length - Number(sentence.words.length > 1 && sentence.words.at(-1) === ".");
  const words = sentence.words.slice(0, length).map((word) => word.toLowerCase());
  return { ...sentence, words, root: withoutToken(sentence.root, length) };
}

/** By verb tag: the words that could have it, but are mostly nouns. */
function nounlikeVerbs(sentences: TreebankSentence[]): Map<string, string[]> {
  const surplus = new Map<string, number>();
  const verbs = new Set<string>();
  for (const { root, words } of sentences) {
    for (const { label, start } of root.leaves()) {
      if (label === "VB") verbs.add(words[start]);
      surplus.set(words[start], (surplus.get(words[start]) ?? 0) + (/^NNS?$/.test(label) ? 1 : -3));
    }
  }
  const mostlyNouns = (forms: string[]): string[] => forms.filter((form) => (surplus.get(form) ?? 0) > 2);
  return new Map([
    ["VBP", mostlyNouns([...verbs])],
    ["VBZ", mostlyNouns([...verbs].map((verb) => `${verb}s`))],
  ]);
}

/** The sentence with a transitive verb that looks like a noun ("the firm bills its clients"), so that context must decide. */
function withNounlikeVerb(
  sentence: TreebankSentence,
  verbs: Map<string, string[]>,
  random: Random,
): TreebankSentence[] {
  const verb = sentence.root
    .leaves()
    .find(
      (leaf) => verbs.has(leaf.label) && leaf.sibling(1)?.label === "NP" && !AUXILIARY.test(sentence.words[leaf.start]),
    );
  const forms = verb && verbs.get(verb.label);
  if (!forms?.length || !verb) return [];
  return [{ ...sentence, words: sentence.words.with(verb.start, forms[Math.floor(random() * forms.length)]) }];
}

/** The training sentences of all treebanks, some of them a second time in a varied form. */
export async function readTreebanks(corpora: string): Promise<TreebankSentence[]> {
  const sentences: TreebankSentence[] = [];
  for (const [source, name] of TREEBANKS.entries()) {
    for (const [index, tree] of (await readTreebank(join(corpora, name, "train.mrg"))).entries()) {
      sentences.push({
        ...tree,
        source,
        fold: Math.floor(index / BLOCK_LENGTH) % FOLDS,
        print: fingerprint(tree.words.join("")),
      });
    }
  }
  const random = seededRandom(1);
  const verbs = nounlikeVerbs(sentences);
  return sentences.flatMap((sentence) => [
    sentence,
    ...(random() < CASUAL_SHARE ? [casual(sentence)] : []),
    ...withNounlikeVerb(sentence, verbs, random),
  ]);
}
