// `npm run sandbox`: serves an empty repository until it is stopped.
import { OUTSIDE_CI_APP } from "./ci/outside-ci.js";
import { serveSandbox } from "./index.js";
import { ADMIN } from "./story/people.js";

const sandbox = await serveSandbox({ files: {} });
sandbox.world.events.on("problem", (description) => console.error(description));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => void sandbox.close());

const { url, apiUrl, graphqlUrl, repository } = sandbox;
const tokens = {
  admin: sandbox.token({ by: ADMIN, unpaced: true }),
  app: sandbox.token({ by: `${OUTSIDE_CI_APP}[bot]`, permissions: { administration: "none" }, unpaced: true }),
  actions: sandbox.token(),
};
console.log(JSON.stringify({ url, apiUrl, graphqlUrl, repository, tokens }));
