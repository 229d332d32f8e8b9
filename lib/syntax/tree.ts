import { NONE } from "../record/lists.js";
import { type Category, categoryOf } from "./category.js";

/** A constituent over tokens `start` to `end` (exclusive). A leaf is one token, labelled with its tag. */
export class TreeNode {
  parent: TreeNode | undefined = undefined;
  /** The place among the parent's children. */
  index = 0;
  readonly label: string;
  readonly isLeaf: boolean;
  /** The label as a number, for features. */
  readonly code: number;
  /** The head word's token. */
  readonly head: number;

  private constructor(
    readonly category: Category,
    readonly start: number,
    readonly end: number,
    readonly children: readonly TreeNode[],
    readonly headChild: TreeNode | undefined,
  ) {
    this.label = category.label;
    this.isLeaf = headChild === undefined;
    this.code = category.code;
    this.head = headChild ? headChild.head : start;
  }

  static leaf(tag: string, token: number): TreeNode {
    return new TreeNode(categoryOf(tag), token, token + 1, NONE, undefined);
  }

  /** Adopts `children`. See `phrase` in heads.ts, which finds the head. */
  static over(label: string, children: readonly TreeNode[], headIndex: number): TreeNode {
    const node = new TreeNode(
      categoryOf(label),
      children[0].start,
      children[children.length - 1].end,
      children,
      children[headIndex],
    );
    for (let index = 0; index < children.length; index++) {
      children[index].parent = node;
      children[index].index = index;
    }
    return node;
  }

  /** The sibling `offset` places to the right, or to the left if it is negative. */
  sibling(offset: number): TreeNode | undefined {
    const { parent } = this;
    const index = this.index + offset;
    return parent && index >= 0 && index < parent.children.length ? parent.children[index] : undefined;
  }

  covers(other: TreeNode): boolean {
    return this.start <= other.start && other.end <= this.end;
  }

  /** This node and all below it, parents first. */
  nodes(into: TreeNode[] = []): TreeNode[] {
    into.push(this);
    for (const child of this.children) child.nodes(into);
    return into;
  }

  leaves(into: TreeNode[] = []): TreeNode[] {
    if (this.isLeaf) into.push(this);
    for (let at = 0; at < this.children.length; at++) this.children[at].leaves(into);
    return into;
  }
}
