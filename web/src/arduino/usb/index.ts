// What is loaded only once somebody uploads or connects.

export { RealUno } from './real_uno.ts';
export { upload } from './upload.ts';
