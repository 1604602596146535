export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);
