/** `sslmode` as psql means it. By itself `pg` takes every mode for `verify-full`, and never falls back. */

/** The database and this server could not agree on TLS, or on a certificate. */
export class TlsError extends Error {}

/** The capitals keep a host or user whose name holds these letters from passing for trouble with TLS. */
const TLS_TROUBLE = /\b(SSL|TLS|certificate|no encryption)\b/;

/** The URLs to try, in order. */
function urlsFor(url: string): string[] {
  const [place, query] = url.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  const mode = parameters.get('sslmode') ?? process.env.PGSSLMODE;
  const inMode = (sslmode: string): string => {
    parameters.set('sslmode', sslmode);
    parameters.set('uselibpqcompat', 'true');
    return `${place}?${parameters}`;
  };
  if (mode === 'allow') return ['disable', 'require'].map(inMode);
  if (mode === 'prefer') return ['require', 'disable'].map(inMode);
  if (mode === 'require' || (mode === 'verify-ca' && parameters.has('sslrootcert'))) return [inMode(mode)];
  return [url];
}

/** Connects with TLS or without, as far as the URL's mode allows either. */
export async function negotiatingTls<T>(url: string, connect: (url: string) => Promise<T>): Promise<T> {
  const troubles: string[] = [];
  for (const attempt of urlsFor(url)) {
    try {
      return await connect(attempt);
    } catch (error) {
      if (!(error instanceof Error && TLS_TROUBLE.test(error.message))) throw error;
      troubles.push(error.message);
    }
  }
  throw new TlsError(troubles.join('; '));
}
