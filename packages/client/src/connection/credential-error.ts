/**
 * A request was not sent, because a plugin or an identity provider returned no credentials. The failure may be
 * temporary, but a single call does not retry: each attempt may prompt the user to log in.
 */
export class CredentialError extends Error {
  override readonly name = 'CredentialError'
}
