/** `JSON.stringify` omits a field whose value is `undefined`. */
export type JsonValue = string | number | boolean | null | undefined | readonly JsonValue[] | JsonFields;

/**
 * An object in JSON output. Write each key by name, so that renaming an internal property cannot change the output.
 * The compiler rejects a value whose type is an interface, but not an object spread or an anonymous object type.
 */
export type JsonFields = { readonly [key: string]: JsonValue };
