import { createVerify, generateKeyPairSync } from "node:crypto";
import { z } from "zod";
import { HOUR, SECOND } from "../../../src/runtime/clock.js";
import { Refusal } from "./errors.js";
import type { Credential, Permissions } from "./types.js";
import type { World } from "./world.js";

const claimsSchema = z.object({ iss: z.coerce.number(), exp: z.number() });

/** Installs an App on the repository, and returns what its owner would keep as secrets. */
export function installApp(world: World, slug: string, permissions: Permissions): { id: string; key: string } {
  const bot = world.accounts.actor(`${slug}[bot]`);
  const { publicKey, privateKey } = generateKeyPairSync("rsa", {
    modulusLength: 2048,
    publicKeyEncoding: { type: "spki", format: "pem" },
    privateKeyEncoding: { type: "pkcs1", format: "pem" },
  });
  const id = bot.app?.id ?? 0;
  world.accounts.installations.set(id, { bot, publicKey, permissions });
  return { id: String(id), key: privateKey };
}

function claimsOf(payload: string) {
  try {
    return claimsSchema.parse(JSON.parse(Buffer.from(payload, "base64url").toString()));
  } catch {
    return undefined;
  }
}

export function authenticateApp(world: World, jwt: string): Credential {
  const [header = "", payload = "", signature = ""] = jwt.split(".");
  const claims = claimsOf(payload);
  const installation = claims && world.accounts.installations.get(claims.iss);
  const isSignedBy = (key: string) =>
    createVerify("RSA-SHA256").update(`${header}.${payload}`).verify(key, signature, "base64url");
  if (!installation || claims.exp * SECOND <= world.clock.now() || !isSignedBy(installation.publicKey)) {
    throw new Refusal(401, "A JSON web token could not be decoded");
  }
  return { actor: installation.bot, permissions: installation.permissions };
}

/** [7.5] */
export function mintInstallationToken(world: World, app: Credential): { token: string; expiresAt: number } {
  const expiresAt = world.times.now() + HOUR;
  return { token: world.accounts.issueToken({ ...app, expiresAt }), expiresAt };
}
