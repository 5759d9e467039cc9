// Imported on demand in place of ioredis itself, whose named exports a bundled `import()` loses.
export { Cluster, Command, Redis } from 'ioredis';
