/** Returns a function that calls `compute` on its first call and returns the cached value afterwards. */
export function once<Value>(compute: () => Value): () => Value {
  let cached: { value: Value } | undefined;
  return () => {
    cached ??= { value: compute() };
    return cached.value;
  };
}

export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new Map<Key, Value>();
  return (key) => cache.getOrInsertComputed(key, compute);
}

/** Like `memoize`, but keyed by object in a WeakMap, so a cached value is freed together with its key. */
export function memoizeWeak<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => cache.getOrInsertComputed(key, compute);
}

/** Binary search: returns the index of the first item for which `isBefore` is false. It must be true for a prefix. */
export function findPartitionIndex<Item>(items: readonly Item[], isBefore: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
