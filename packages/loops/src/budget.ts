/** A number of attempts that several loops, nested or in turn, draw on. */
export class Budget {
  #used = 0;

  constructor(readonly total: number) {}

  get used(): number {
    return this.#used;
  }

  get isSpent(): boolean {
    return this.#used >= this.total;
  }

  /** Takes one attempt. False when none is left. */
  take(): boolean {
    if (this.isSpent) return false;
    this.#used += 1;
    return true;
  }
}
