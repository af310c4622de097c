// Signs and encrypts the posts of an online table. The build bundles it with what it needs of nostr-tools.
// Everything goes in and out as a string, so that Python holds no JavaScript object.
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";

// Deriving one takes far longer than decrypting a post with it.
const conversationKeys = new Map();

function conversationKey(key) {
  if (!conversationKeys.has(key)) conversationKeys.set(key, getConversationKey(hexToBytes(key), publicKey(key)));
  return conversationKeys.get(key);
}

/** The x-only public key of a secret key, both in hex. */
export function publicKey(key) {
  return getPublicKey(hexToBytes(key));
}

/** Sign the event in a JSON template, with its content encrypted (NIP-44) from the key to itself. */
export function seal(key, template) {
  const { kind, created_at, tags, content } = JSON.parse(template);
  const event = { kind, created_at, tags, content: encrypt(content, conversationKey(key)) };
  return JSON.stringify(finalizeEvent(event, hexToBytes(key)));
}

/** The plain text of a sealed event's content, or "" if it was not sealed with this key. */
export function open(key, content) {
  try {
    return decrypt(content, conversationKey(key));
  } catch {
    return "";
  }
}
