// A browser may refuse storage, as some do in private windows. The page then only forgets.

/** @param {"localStorage" | "sessionStorage"} kind */
function shelf(kind) {
  return {
    /** @template Value @param {string} key @param {Value} usual @returns {Value} */
    get(key, usual) {
      try {
        return JSON.parse(window[kind].getItem(`ricochet 1 ${key}`) ?? "null") ?? usual;
      } catch {
        return usual;
      }
    },
    /** @param {string} key @param {unknown} value */
    set(key, value) {
      try {
        window[kind].setItem(`ricochet 1 ${key}`, JSON.stringify(value));
      } catch {
        // Play goes on without it.
      }
    },
  };
}

export const thisDevice = shelf("localStorage");
export const thisTab = shelf("sessionStorage");
