/** A fixed amount of something, which borrowers take and give back. */
export class Allowance {
  constructor(private left: number) {}

  /** False, with nothing taken, if there is not that much. */
  take(amount: number): boolean {
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }

  giveBack(amount: number): void {
    this.left += amount;
  }
}
