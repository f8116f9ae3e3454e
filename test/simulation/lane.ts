// A process that simulates whichever seeds its parent sends. The product is the one in the same tree as this file.
import { z } from "zod";
import { simulate } from "./day.js";

// Compiling schemas pays in a process that parses much with each, and every simulated step builds its own.
z.config({ jitless: true });

process.on("message", (seed: number) => {
  const before = process.cpuUsage();
  void simulate(seed).then((day) => {
    const { user, system } = process.cpuUsage(before);
    process.send!({ ...day, cpuSeconds: (user + system) / 1e6 });
  });
});
