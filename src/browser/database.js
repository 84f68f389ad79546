// IndexedDB, which reaches the disk sooner than localStorage and has far more space. Each function rejects if it is
// blocked or broken, and resolves only once its transaction has committed.

const DATABASE = "bingo-hall";
const STORE = "games";
const OPENING_PATIENCE_MS = 4000;
const WORKING_PATIENCE_MS = 20_000;

/** @type {Promise<IDBDatabase> | undefined} */
let current;
let blocked = true;

/**
 * Safari is known to leave a request without any answer.
 * @template T
 * @param {number} patience
 * @param {(resolve: (value: T) => void, reject: (cause: unknown) => void) => void} start
 * @returns {Promise<T>}
 */
function within(patience, start) {
  let timer = 0;
  return new Promise((resolve, reject) => {
    timer = setTimeout(reject, patience, new DOMException("IndexedDB gives no answer", "TimeoutError"));
    start(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

function connect() {
  if (current) return current;
  /** @type {Promise<IDBDatabase>} */
  const connection = within(OPENING_PATIENCE_MS, (resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    blocked = false;
    opening.onerror = () => {
      blocked = opening.error?.name === "SecurityError";
      reject(opening.error);
    };
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      // Only the browser closes it like this: when the site's data is cleared, or on iOS in the background.
      opening.result.onclose = () => dispatchEvent(new StorageEvent("storage"));
      resolve(opening.result);
    };
  });
  current = connection;
  return connection;
}

/**
 * A connection that has been cut is opened again, and the work tried once more.
 * @template T
 * @param {"readonly" | "readwrite"} mode
 * @param {(store: IDBObjectStore) => () => T} work makes its requests, and gives the function that reads their results
 * @param {IDBTransactionDurability} [durability]
 * @returns {Promise<T>}
 */
async function transact(mode, work, durability = "default") {
  for (let triesLeft = 1; ; triesLeft--) {
    const connection = connect();
    try {
      const transaction = (await connection).transaction(STORE, mode, { durability });
      return await within(WORKING_PATIENCE_MS, (resolve, reject) => {
        const result = work(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(result());
        transaction.onabort = () => reject(transaction.error);
        // Otherwise a page that is closing would take its last write with it.
        transaction.commit?.();
      });
    } catch (error) {
      if (current === connection) current = undefined;
      if (triesLeft === 0 || (error instanceof DOMException && error.name === "TimeoutError")) throw error;
    }
  }
}

/** Whether the user or the browser has turned IndexedDB off, so that it has never held a game. */
export function isBlocked() {
  return blocked;
}

// While the wasm is still on its way.
connect().catch(() => {});
// The first use of each of these waits for the disk too.
Promise.resolve()
  .then(() => localStorage.length + sessionStorage.length)
  .catch(() => {});

/** @param {IDBRequest} request */
const textOf = (request) => (typeof request.result === "string" ? request.result : undefined);

/** @param {string} key */
export function get(key) {
  return transact("readonly", (store) => textOf.bind(null, store.get(key)));
}

/** @param {string} prefix */
const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** @param {string} prefix */
export function keys(prefix) {
  return transact("readonly", (store) => {
    const request = store.getAllKeys(startingWith(prefix));
    return () => request.result;
  });
}

/**
 * Every game whose key starts like that.
 * @param {string} prefix
 * @returns {Promise<[string, string][]>}
 */
export function entries(prefix) {
  return transact("readonly", (store) => {
    const range = startingWith(prefix);
    const [keys, texts] = [store.getAllKeys(range), store.getAll(range)];
    return () => keys.result.map((key, index) => /** @type {[string, string]} */ ([key, String(texts.result[index])]));
  });
}

/**
 * Stores a game, and gives the text that it replaces.
 * @param {string} key
 * @param {string} text
 */
export function swap(key, text) {
  return transact("readwrite", (store) => {
    const replaced = store.get(key);
    store.put(text, key);
    return () => textOf(replaced);
  });
}

/**
 * For games that may have no other copy, so it waits for the disk.
 * @param {string[]} keys
 * @param {string[]} texts
 */
export function putAll(keys, texts) {
  /** @param {IDBObjectStore} store */
  const put = (store) => {
    for (const [index, key] of keys.entries()) store.put(texts[index], key);
    return () => undefined;
  };
  return transact("readwrite", put, "strict");
}

/** @param {string[]} keys */
export function removeAll(keys) {
  return transact("readwrite", (store) => {
    for (const key of keys) store.delete(key);
    return () => undefined;
  });
}
