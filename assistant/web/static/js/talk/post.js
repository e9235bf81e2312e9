// The host's requests that are too large or too slow for the socket.

import { keys } from "../link.js";

/**
 * Throws an Error whose message is a sentence for the player.
 * @param {string} path
 * @param {BodyInit} [body]
 */
export async function post(path, body) {
  const headers = { authorization: `Bearer ${keys.token}` };
  const response = await fetch(path, { method: "POST", headers, body }).catch(() => {
    throw new Error("The game cannot be reached, so check that ricochet web is still running.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}
