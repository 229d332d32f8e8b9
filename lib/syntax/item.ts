/** The top of a parser's stack. With the items below it, it is a whole state. */
export class Item {
  score = 0;
  /** The state that this one came from, and the move or chain that led here. */
  previous: Item | undefined = undefined;
  action = 0;
  label = 0;
  /** The unary chain over the item, and the label below that chain. */
  chain = 0;
  inner = 0;
  start = -1;
  end = 0;
  /** The head word's token and tag. */
  head = -1;
  headTag = 0;
  /** The token of the word that carries the meaning, where the head is a preposition or an auxiliary. */
  content = -1;
  firstTag = 0;
  lastTag = 0;
  left: Item | undefined = undefined;
  right: Item | undefined = undefined;
  below: Item | undefined = undefined;

  /** Makes this one word, on top of `below`. */
  becomeWord(token: number, tag: number, below: Item | undefined): Item {
    this.label = this.inner = this.headTag = this.firstTag = this.lastTag = tag;
    this.chain = 0;
    this.start = this.head = this.content = token;
    this.end = token + 1;
    this.left = this.right = undefined;
    this.below = below;
    return this;
  }

  /** Makes this a phrase in the place of the top two items. */
  becomePhrase(label: number, left: Item, right: Item, head: Item, content: number): Item {
    this.label = this.inner = label;
    this.chain = 0;
    this.start = left.start;
    this.end = right.end;
    this.head = head.head;
    this.headTag = head.headTag;
    this.content = content;
    this.firstTag = left.firstTag;
    this.lastTag = right.lastTag;
    this.left = left;
    this.right = right;
    this.below = left.below;
    return this;
  }
}

/** Every sentence uses the same items again, so that they stay in the processor's cache and make no garbage. */
export class ItemPool {
  private readonly items: Item[] = [];
  private used = 0;

  take(): Item {
    if (this.used === this.items.length) this.items.push(new Item());
    return this.items[this.used++];
  }

  /** No item that was taken is valid afterwards. */
  reclaim(): void {
    this.used = 0;
  }
}
