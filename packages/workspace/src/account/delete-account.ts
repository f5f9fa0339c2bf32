import {
  claimOwnership,
  type Database,
  deleteModelSettings,
  deleteUser,
  findOldestUserId,
  isOwner,
  lockOwnership,
} from "@sincerely/db";

/**
 * Removes every row of a user's. `countKeys` are the keys under which their requests are counted.
 *
 * The owner takes their model and its key with them, and the oldest remaining account becomes the owner: an install
 * with users always has one, so nobody can claim it. With no account left, it is as it was on its first start.
 */
export const deleteAccount = (db: Database, user: { id: string; email: string }, countKeys: string[]): Promise<void> =>
  db.transaction(async (tx) => {
    await lockOwnership(tx);
    const owned = await isOwner(tx, user.id);
    await deleteUser(tx, user, countKeys);
    if (!owned) return;
    await deleteModelSettings(tx);
    const heir = await findOldestUserId(tx);
    if (heir) await claimOwnership(tx, heir);
  });
