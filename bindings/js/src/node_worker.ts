import { parentPort } from 'node:worker_threads';
import { work } from './worker.ts';

parentPort?.on('message', (job) => work(job, (report) => parentPort?.postMessage(report)));
