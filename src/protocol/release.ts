/** What the server tells the service worker, and the worker its pages. */

export interface Release {
  build: string;
  /** The path of every asset. */
  files: string[];
}

export type WorkerNews = { type: 'build'; build: string } | { type: 'open'; path: string };
