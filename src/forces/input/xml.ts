/** Just enough XML for a workbook's parts, in one pass and without building a tree. */
export interface Tag {
  /** Without its namespace prefix. A closing tag starts with `/`. */
  name: string;
  /** Everything between the angle brackets. */
  source: string;
  /** The raw text up to the next tag. */
  text: string;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const LAST_CODE_POINT = 0x10ffff;

/** Resolves XML's entities, and Excel's own `_x000D_`. */
export function unescaped(text: string): string {
  return text.replace(
    /&(amp|lt|gt|quot|apos);|&#(x?[\da-fA-F]{1,7});|_(x[\da-fA-F]{4})_/g,
    (whole, name?: string, reference?: string, excel?: string) => {
      if (name) return ENTITIES[name] ?? whole;
      const code = Number(`0${reference ?? excel}`);
      return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : whole;
    },
  );
}

export function* tags(xml: string): Generator<Tag> {
  for (let open = xml.indexOf('<'); open >= 0; ) {
    const close = xml.indexOf('>', open);
    if (close < 0) return;
    const source = xml.slice(open + 1, close);
    const [, slash = '', name = ''] = /^(\/?)(?:\w+:)?(\w*)/.exec(source) ?? [];
    open = xml.indexOf('<', close);
    yield { name: slash + name, source, text: open < 0 ? '' : xml.slice(close + 1, open) };
  }
}

const patterns = new Map<string, RegExp>();

export function attribute(tag: Tag, name: string): string | undefined {
  const pattern = patterns.get(name) ?? new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`);
  patterns.set(name, pattern);
  const match = pattern.exec(tag.source);
  return match ? unescaped(match[1] ?? match[2] ?? '') : undefined;
}
