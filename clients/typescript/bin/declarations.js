import openapiTS, { astToString } from "openapi-typescript";

/** TypeScript for an OpenAPI document of meadhall's. */
export async function declarationsOf(document) {
  // A field with a default may be left out of a request, and a bare `object` may hold anything.
  return astToString(await openapiTS(document, { defaultNonNullable: false, emptyObjectsUnknown: true, silent: true }));
}
