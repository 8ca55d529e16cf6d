/** What kind of browser this is, for the few faults that no test of a feature can reveal. */

export interface BrowserKind {
  /** An iPhone or iPad. */
  apple: boolean;
  /** Safari, or any browser on an iPhone or iPad, since they all have Safari's engine. */
  safari: boolean;
  /** Opened from the Home Screen. */
  installed: boolean;
  /** The wake lock is granted and does nothing, as in Home Screen apps before iOS 18.4. */
  idleWakeLock: boolean;
}

export function browserKind(userAgent: string, touchPoints: number, installed: boolean): BrowserKind {
  // An iPad calls itself a Mac, and then tells only Safari's version, which is that of its system.
  const apple = /iPhone|iPad|Macintosh/.test(userAgent) && touchPoints > 0;
  const [, major, minor] = userAgent.match(/(?: OS |Version\/)(\d+)[_.](\d+)/) ?? [];
  return {
    apple,
    safari: apple || /Macintosh.*Version\/.*Safari/.test(userAgent),
    installed,
    idleWakeLock: apple && installed && Number(major) * 100 + Number(minor) < 1804,
  };
}

export function thisBrowser(): BrowserKind {
  const installed = matchMedia('(display-mode: standalone)').matches;
  return browserKind(navigator.userAgent, navigator.maxTouchPoints, installed);
}
