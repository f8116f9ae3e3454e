/** GitHub saying no, with the status and words that its REST API would use. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly extra: { headers?: Record<string, string>; errors?: readonly object[] } = {},
  ) {
    super(message);
  }
}

/** Something that GitHub would answer and the sandbox cannot. It must never pass for one of GitHub's answers. */
export class NotModelled extends Error {
  constructor(what: string) {
    super(`The sandbox does not model ${what}.`);
  }
}

export function validationFailed(resource: string, message: string, field?: string): Refusal {
  return new Refusal(422, "Validation Failed", { errors: [{ resource, code: "custom", field, message }] });
}

export function found<T>(value: T | undefined, message = "Not Found"): T {
  if (value === undefined) throw new Refusal(404, message);
  return value;
}
