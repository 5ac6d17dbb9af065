const PASSING = [0, 408, 429, 502, 503, 504];

/** A refusal by the server, or with `status` 0 no answer at all. `code` is for programs and `detail` for people. */
export class ApiError extends Error {
  override readonly name = "ApiError";

  constructor(
    readonly status: number,
    readonly code: string,
    readonly detail: string,
    /** How long the server asked us to wait. */
    readonly retryAfterS = 0,
  ) {
    super(detail);
  }

  /** Whether the same request may well succeed in a moment. */
  get isPassing(): boolean {
    return PASSING.includes(this.status);
  }
}

export const unreachable = () => new ApiError(0, "unreachable", "The server cannot be reached.");

export const isPassing = (error: unknown): error is ApiError => error instanceof ApiError && error.isPassing;

/** From a problem reply, or from whatever a proxy sent in its place. */
export function refusal(status: number, body: unknown, retryAfter?: string | null): ApiError {
  const problem: { code?: unknown; detail?: unknown; retry_after_s?: unknown } = Object(body);
  return new ApiError(
    status,
    typeof problem.code === "string" ? problem.code : "unknown",
    typeof problem.detail === "string" ? problem.detail : `The server answered with status ${status}.`,
    Number(retryAfter ?? problem.retry_after_s) || 0,
  );
}

/** React Native's signals have no `reason`, and it has no `DOMException`. */
export function abortError(signal: AbortSignal): unknown {
  return signal.reason ?? Object.assign(new Error("The operation was aborted."), { name: "AbortError" });
}
