/** Replaces the function `object[name]` with a proxy that has `traps`. */
function replaceFunction(object, name, traps) {
  if (typeof object[name] !== 'function') return;
  if (Object.hasOwn(object, name)) {
    object[name] = new Proxy(object[name], traps);
    return;
  }
  // An inherited method is looked up on each call, because `node:domain` or a spy may replace it later.
  const apply = (_original, receiver, args) => traps.apply(Object.getPrototypeOf(object)[name], receiver, args);
  Object.defineProperty(object, name, {
    value: new Proxy(object[name], { apply }),
    writable: true,
    configurable: true,
  });
}

/** Replaces the function or constructor `object[name]` with one that calls `handle(invoke, args, receiver)`. */
exports.intercept = (object, name, handle) =>
  replaceFunction(object, name, {
    apply: (original, receiver, args) =>
      handle((newArgs = args) => Reflect.apply(original, receiver, newArgs), args, receiver),
    construct: (original, args, newTarget) =>
      handle((newArgs = args) => Reflect.construct(original, newArgs, newTarget), args),
  });

/** Calls `listener(args, receiver)` before each call of the function or constructor `object[name]`, ignoring its errors. */
exports.observe = (object, name, listener) => {
  const notify = (args, receiver) => {
    try {
      listener(args, receiver);
    } catch {
      // The arguments are invalid, which the original function reports.
    }
  };
  replaceFunction(object, name, {
    apply(original, receiver, args) {
      notify(args, receiver);
      return Reflect.apply(original, receiver, args);
    },
    construct(original, args, newTarget) {
      notify(args);
      return Reflect.construct(original, args, newTarget);
    },
  });
};
