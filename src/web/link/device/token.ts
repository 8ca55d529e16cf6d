/** Every game on this device has this one token. A secret would guard nothing, since the browser holds the whole log. */
export const DEVICE_TOKEN = 'this device';
