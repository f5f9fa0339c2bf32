import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const deriveKey = (secret: string) => Buffer.from(hkdfSync("sha256", secret, "", "model-api-key", KEY_BYTES));

/** The address is authenticated with the key, so the key decrypts for that address and no other. */
export function encryptKey(apiKey: string, secret: string, baseUrl: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, deriveKey(secret), nonce).setAAD(Buffer.from(baseUrl));
  return Buffer.concat([nonce, cipher.update(apiKey), cipher.final(), cipher.getAuthTag()]).toString("base64");
}

/** Null when the secret or the address is not the one that it was encrypted with. */
export function decryptKey(encrypted: string, secret: string, baseUrl: string): string | null {
  const bytes = Buffer.from(encrypted, "base64");
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(CIPHER, deriveKey(secret), nonce, { authTagLength: TAG_BYTES });
    decipher.setAAD(Buffer.from(baseUrl)).setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  } catch {
    return null;
  }
}
