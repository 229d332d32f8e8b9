import { isError, type Result } from "../formats/items.js";
import { labelItems } from "../formats/label-item.js";
import { checkAgainstModel } from "../formats/options.js";
import { createWriter } from "../formats/write.js";
import type { Labeler } from "../index.js";
import { RolemarkError } from "../record/errors.js";
import { readBody, type Shape } from "./body.js";
import { type HttpReply, type HttpRequest, MODEL_HEADER, reply } from "./http.js";
import { type Limits, URL_LIMITS } from "./limits.js";
import { problem } from "./problem.js";
import { parseQuery, requestOptionsSchema } from "./query.js";

export interface Service {
  /** The model with this id, or the current one. Throws a RolemarkError "unknown-model" if there is no such model. */
  labelerFor(model?: string): Promise<Labeler>;
  /** Default: those of the function URL. */
  limits?: Limits;
}

const JSON_TYPE = "application/json";

function asJson(results: Result[], shape: Shape): string {
  return JSON.stringify(shape === "record" && results.length === 1 ? results[0] : results);
}

async function label(request: HttpRequest, { labelerFor, limits = URL_LIMITS }: Service): Promise<HttpReply> {
  const options = parseQuery(requestOptionsSchema, request.query);
  const { shape, items } = await readBody(request, options, limits);
  const format = options.format ?? (shape === "lines" ? "jsonl" : undefined);
  const writer = format && (await createWriter(format));
  const include = [...new Set([...(options.include ?? []), ...(writer?.needs ?? [])])];

  const labeler = await labelerFor(options.model);
  checkAgainstModel(labeler, options);
  const results = [...labelItems(labeler, items, { ...options, include })];
  // In a batch, a bad record is answered in its place. On its own, it fails the request.
  const [first] = results;
  if ((shape === "record" || shape === "document") && results.length === 1 && isError(first))
    return problem(first.error);

  const headers = { [MODEL_HEADER]: labeler.model };
  if (!writer) return reply(200, JSON_TYPE, asJson(results, shape), headers);
  const body = writer.header + results.map((result) => writer.write(result)).join("") + writer.footer;
  return reply(200, writer.mediaType, body, headers);
}

async function describe(_request: HttpRequest, { limits = URL_LIMITS }: Service): Promise<HttpReply> {
  const { openApi } = await import("./openapi.js");
  return reply(200, JSON_TYPE, JSON.stringify(openApi(limits)));
}

const ROUTES = new Map([
  ["", { method: "POST", handle: label }],
  ["/label", { method: "POST", handle: label }],
  ["/openapi.json", { method: "GET", handle: describe }],
]);

/** A caller's fault is answered as a problem. Any other error is thrown, for the host to log. */
export async function answer(request: HttpRequest, service: Service): Promise<HttpReply> {
  // The function's URL ends in a slash, so a path added to it often has two.
  const route = ROUTES.get(request.path.replace(/\/+/g, "/").replace(/\/$/, ""));
  const help = "POST text to /label, or GET /openapi.json.";
  if (!route) return problem({ code: "not-found", message: `There is nothing at this path. ${help}` });
  if (request.method !== route.method) {
    return problem({ code: "method-not-allowed", message: help }, { allow: route.method });
  }
  try {
    return await route.handle(request, service);
  } catch (error) {
    // A model that is damaged or too new is the operator's to mend.
    if (!(error instanceof RolemarkError) || error.code.startsWith("model-")) throw error;
    return problem(error);
  }
}
