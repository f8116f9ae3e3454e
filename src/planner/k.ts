const all = JSON.parse(process.env.K ?? "{}") as Record<string, number>;
export const K = (name: string, value: number): number => all[name] ?? value;
