// Signs and encrypts the posts of an online table. The build bundles it with what it needs of nostr-tools.
// Everything goes in and out as a string, so that Python holds no JavaScript object.
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";

// Cached, because deriving a key takes far longer than decrypting a post with it.
const conversationKeys = new Map();

function conversationKey(key) {
  const bytes = hexToBytes(key);
  if (!conversationKeys.has(key)) conversationKeys.set(key, getConversationKey(bytes, getPublicKey(bytes)));
  return conversationKeys.get(key);
}

/** Sign the event in a JSON template, as it is. */
export function sign(key, template) {
  return JSON.stringify(finalizeEvent(JSON.parse(template), hexToBytes(key)));
}

/** Whether an event's JSON has its author's signature. */
export function verify(json) {
  return verifyEvent(JSON.parse(json));
}

/** Sign the event in a JSON template, with its content encrypted (NIP-44) from the read key to itself. */
export function seal(postKey, readKey, template) {
  const { kind, created_at, tags, content } = JSON.parse(template);
  const event = { kind, created_at, tags, content: encrypt(content, conversationKey(readKey)) };
  return JSON.stringify(finalizeEvent(event, hexToBytes(postKey)));
}

/** The plain text in an event's JSON, or "" if this key did not encrypt it or its author did not sign it. */
export function open(readKey, json) {
  try {
    const event = JSON.parse(json);
    const text = decrypt(event.content, conversationKey(readKey)); // first, since it is far quicker
    return verifyEvent(event) ? text : "";
  } catch {
    return "";
  }
}
