// Decodes the `covmeta` file of a Go binary that was built with -cover. Go's package internal/coverage defines the format.

/** A run of statements that has one counter. Lines and columns start at 1, and columns count bytes. */
export interface GoBlock {
  line: number;
  column: number;
  endLine: number;
  /** Exclusive. */
  endColumn: number;
}

export interface GoFunction {
  /** Such as `*Cart.Add`. */
  name: string;
  /** The package's import path and the base name, or the path in a `//line` directive. */
  file: string;
  /** In the order of their counters. They include the blocks of the function's literals. */
  blocks: GoBlock[];
}

export interface GoPackageMetadata {
  importPath: string;
  /** Decodes the function with the index that its counters have. */
  getFunction(index: number): GoFunction;
}

const MAGIC_NUMBER = 0x6d_76_63_00;
const FORMAT_VERSION = 1;
const FILE_HEADER_LENGTH = 56;
const PACKAGE_HEADER_LENGTH = 44;

class ByteReader {
  readonly #view: DataView;
  #offset: number;

  constructor(view: DataView, offset: number) {
    this.#view = view;
    this.#offset = offset;
  }

  /** Reads an unsigned LEB128 integer. */
  readInteger(): number {
    let value = 0;
    for (let [factor, byte] = [1, 0x80]; byte >= 0x80; factor *= 0x80) {
      byte = this.#view.getUint8(this.#offset++);
      value += (byte & 0x7f) * factor;
    }
    return value;
  }

  readString(): string {
    const length = this.readInteger();
    const bytes = new Uint8Array(this.#view.buffer, this.#view.byteOffset + this.#offset, length);
    this.#offset += length;
    return new TextDecoder().decode(bytes);
  }
}

function parsePackage(view: DataView, packageOffset: number): GoPackageMetadata {
  const readWord = (offset: number): number => view.getUint32(packageOffset + offset, true);
  const [importPathIndex, functionCount] = [readWord(8), readWord(40)];
  const stringReader = new ByteReader(view, packageOffset + PACKAGE_HEADER_LENGTH + 4 * functionCount);
  const strings = Array.from({ length: stringReader.readInteger() }, () => stringReader.readString());
  return {
    importPath: strings[importPathIndex] ?? '',
    getFunction(index) {
      if (index >= functionCount) throw new RangeError(`Function index ${index} is not below ${functionCount}.`);
      const reader = new ByteReader(view, packageOffset + readWord(PACKAGE_HEADER_LENGTH + 4 * index));
      const readIntegers = (length: number): number[] => Array.from({ length }, () => reader.readInteger());
      const [blockCount = 0, nameIndex = 0, fileIndex = 0] = readIntegers(3);
      const blocks = Array.from({ length: blockCount }, (): GoBlock => {
        // The fifth integer is the number of statements.
        const [line = 0, column = 0, endLine = 0, endColumn = 0] = readIntegers(5);
        return { line, column, endLine, endColumn };
      });
      return { name: strings[nameIndex] ?? '', file: strings[fileIndex] ?? '', blocks };
    },
  };
}

/** Lists the packages in the order of their indexes. Throws a `RangeError` if `bytes` has another format or version. */
export function parseGoMetadata(bytes: Uint8Array): GoPackageMetadata[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (view.getUint32(0, true) !== MAGIC_NUMBER || view.getUint32(4, true) !== FORMAT_VERSION)
    throw new RangeError(`The coverage metadata is not in version ${FORMAT_VERSION} of Go's format.`);
  return Array.from({ length: view.getUint32(16, true) }, (_, index) =>
    parsePackage(view, view.getUint32(FILE_HEADER_LENGTH + 8 * index, true)),
  );
}
