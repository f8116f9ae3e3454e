export interface Log {
  info(message: string): void;
  warn(message: string): void;
  /** Keeps a value out of everything that is logged from now on. */
  mask(secret: string): void;
}
