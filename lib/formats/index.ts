export { describeError, type Item, isError, type Result } from "./items.js";
export { labelItem, labelItems } from "./label-item.js";
export { LIMITS } from "./limits.js";
export { formatOfName, INPUT_FORMATS, type InputFormat, OUTPUT_FORMATS, type OutputFormat } from "./names.js";
export type { Filters, ReadOptions } from "./options.js";
export { readDocument } from "./read.js";
export { createWriter, type Writer, type WriterOptions } from "./write.js";
