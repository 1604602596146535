import { work } from './worker.ts';

self.onmessage = ({ data }) => work(data, (report) => postMessage(report));
