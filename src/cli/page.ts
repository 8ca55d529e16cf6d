/** The frame of the pages that the command line writes itself. They must show without the web app, and without a server. */

/** Markup, as opposed to text that still has to be escaped. */
export class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Part = string | Html | readonly Html[];

function sourceOf(part: Part): string {
  if (typeof part === 'string') return part.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return part instanceof Html ? part.source : part.map(sourceOf).join('');
}

export function html(markup: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: markup }, ...parts.map(sourceOf)));
}

const STYLE = html`<style>
  :root { color-scheme: light dark; font: 1.0625rem/1.45 system-ui, sans-serif; }
  body { max-width: 52rem; margin: 0 auto; padding: 1rem; background: #efece4; color: #191d24; overflow-wrap: anywhere; }
  section { display: flex; flex-wrap: wrap; gap: 0 2rem; margin: 1rem 0; padding: 0.5rem 1.25rem; border-radius: 14px 2px; background: #fffdf8; }
  section > div { flex: 1 1 14rem; }
  h1 { margin: 1rem 0; }
  h2 { margin: 0.75rem 0 0; font-size: 1.125rem; }
  .address { font-size: 1.5rem; font-weight: 700; }
  .code { flex: 0 1 15rem; margin: 0.75rem 0; }
  .code svg { display: block; }
  .button { display: inline-block; padding: 0.75rem 1.25rem; border: 1px solid #7d7868; border-radius: 8px 2px; background: none; color: inherit; font: inherit; font-weight: 700; text-decoration: none; cursor: pointer; }
  .primary { border-color: #ffb224; background: #ffb224; color: #1a1200; }
  @media (prefers-color-scheme: dark) {
    body { background: #10151c; color: #eef2f7; }
    section { background: #1a222d; }
  }
</style>`;

export function page(title: string, body: Html): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${STYLE}
<main><h1>${title}</h1>${body}</main>
</html>`.source;
}
