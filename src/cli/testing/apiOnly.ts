/** `lancecall` without its web app, so that tests can run it from the source. */
import { readOptions } from '../options.ts';
import { serve } from '../serve.ts';

await serve(readOptions(process.argv.slice(2), {}), null);
