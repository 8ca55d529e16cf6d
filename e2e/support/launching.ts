/** How the tests start a Chromium. */
export function launching(executablePath: string | undefined) {
  return {
    executablePath,
    // `localhost` counts as secure, and so hides what a phone on a club's Wi-Fi cannot do.
    args: ['--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost'],
  };
}
